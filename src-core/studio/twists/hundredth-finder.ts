import { namesFor } from '../../catalog/parts/roles';
import { endlessStageOf } from '../../catalog/puzzles/list';
import { conditionOf } from '../../catalog/steps/list';
import type { Design } from '../../design/schema/design';
import { anySignaller, needsAnOutlet, onScreen } from './outlets';
import { refuse, type Twist } from './twist';

const HUNDRED = 100;
const FANFARE = [523, 659, 784, 1047, 784, 1047, 1319].map((toneHz, index, all) => ({
  toneHz,
  ms: index === all.length - 1 ? 600 : 150,
}));

export const hundredthFinder: Twist = {
  name: 'A bonus for the hundredth finder',
  about: 'The box celebrates that one find, and then gives its usual reward.',
  offerFor(design) {
    if (endlessStageOf(design.stages) >= 0)
      return refuse('This game has no end, so the box counts no finds. Give it a last round.');
    if (design.stages.length === 0 && design.startKey === undefined)
      return refuse('A beacon counts no finds. Add a stage or a start key.');
    const steps = celebrationIn(design);
    if (steps.length === 0) return needsAnOutlet('to celebrate with');

    const finder = nextHundred(design);
    // It comes first, since a reward may end by waiting for a press, or never end.
    const path = ['cues', 'reward', 0];
    return {
      edits: [{ path, insert: { do: 'if', value: 'finder', equals: finder, steps } }],
      path,
      note: `The reward now begins with a bonus for finder ${finder}. To try it on the bench, change that number to 1.`,
    };
  },
};

/** The first that is still to come, and has no bonus yet. */
function nextHundred({ cache, cues }: Design): number {
  const taken = cues.reward.map(conditionOf).map((each) => each?.value === 'finder' && each.atLeast);
  let finder = HUNDRED;
  while (finder <= (cache?.findsBefore ?? 0) || taken.includes(finder)) finder += HUNDRED;
  return finder;
}

function celebrationIn(design: Design): object[] {
  const signaller = anySignaller(design);
  const flash = { do: 'show', ...signaller, ms: 100, gapMs: 100 };
  const hasSpeaker = namesFor(design.parts, 'voice').length > 0;
  return [
    hasSpeaker ? { do: 'tune', notes: FANFARE } : undefined,
    onScreen(design, 'Hooray! You are\nfinder {finder}!') ??
      (signaller && 'lamps' in signaller ? { do: 'repeat', times: 15, steps: [flash] } : undefined),
  ].filter((step) => step !== undefined);
}
