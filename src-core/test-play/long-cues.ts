/** Cues that go on for longer than anybody stays. They are reckoned, since playing one could take days. */
import { sum } from '../common/sum';
import { describeDuration, quote } from '../common/wording';
import { type Cue, cuesOf, stepsIn } from '../cues/cue-list';
import { stepMs } from '../cues/length';
import type { Step } from '../cues/steps';
import { type Design, designShape } from '../design/schema';
import { shapeAt } from '../design/shape';
import { isSkipped, LONGEST_WAIT_MS, SKIPS_AFTER_MS } from '../finder/finder';
import { kindOfStage } from '../puzzles/kinds';
import type { Outcome } from './trials';
import { Flaw } from './watched-box';

/** A winner must sit through these. */
const ON_THE_WAY = ['powerOn', 'lowBattery', 'intro', 'levelWon', 'right', 'arrived', 'won'];
/** These keep the box from its next game. */
const AFTER_A_GAME = ['reward', 'failed', 'noFix'];
const LONGEST_STAGE_MS = 3_600_000;

/** For a finder who presses a key where one is asked for. Of several conditions, the slowest is taken to hold. */
function sittingMs(steps: readonly Step[]): number {
  const lengthOf = (step: Step): number => {
    if (step.do === 'repeat') return (step.times === 'forever' ? 1 : step.times) * sittingMs(step.steps);
    if (step.do === 'if') return sittingMs(step.steps);
    if (isSkipped(step)) return SKIPS_AFTER_MS;
    return Number.isFinite(stepMs(step)) ? stepMs(step) : 'gapMs' in step ? step.gapMs : 0;
  };
  const lengthsOf = (isIf: boolean): number[] =>
    steps.filter((step) => (step.do === 'if') === isIf).map(lengthOf);
  return sum(lengthsOf(false)) + Math.max(0, ...lengthsOf(true));
}

const titleOf = (design: Design, { path, name }: Cue): string =>
  quote(shapeAt(designShape, design, path)?.title ?? name);

/** Throws a `Flaw` where no finder would stay to see the box open. */
export function refuseEndlessWaits(design: Design): void {
  const opens = (step: Step): boolean => stepsIn([step], []).some((each) => each.step.do === 'open');
  for (const cue of cuesOf(design)) {
    const beforeOpening =
      cue.name === 'reward' ? cue.steps.slice(0, Math.max(0, cue.steps.findLastIndex(opens))) : [];
    const ms = sittingMs(ON_THE_WAY.includes(cue.name) ? cue.steps : beforeOpening);
    if (ms > LONGEST_WAIT_MS)
      throw new Flaw(
        `The ${titleOf(design, cue)} cue keeps a finder waiting for ${describeDuration(ms)}. Shorten it.`,
        cue.path,
      );
  }
  for (const [index, stage] of design.stages.entries()) {
    const ms = kindOfStage(stage).leastMs?.(stage) ?? 0;
    if (ms > LONGEST_STAGE_MS)
      throw new Flaw(`Stage ${index + 1} takes ${describeDuration(ms)} at the least. Shorten it.`, [
        'stages',
        index,
      ]);
  }
}

export function longCueIn(design: Design): Outcome | undefined {
  const cue = cuesOf(design).find(
    ({ name, steps }) => AFTER_A_GAME.includes(name) && sittingMs(steps) > LONGEST_WAIT_MS,
  );
  if (!cue) return undefined;
  const text = `But the ${titleOf(design, cue)} cue lasts ${describeDuration(sittingMs(cue.steps))}, and the box neither plays nor sleeps meanwhile. Shorten it.`;
  return { text, isWarning: true, path: cue.path };
}
