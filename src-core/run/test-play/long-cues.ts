/** Cues that go on for longer than anybody stays. They are reckoned, since playing one could take days. */
import { formatPath, type Path } from '../../base/path';
import { sum } from '../../base/sum';
import { describeDuration, quote } from '../../base/wording';
import { kindOfStage } from '../../catalog/puzzles/list';
import { stepMs } from '../../catalog/steps/length';
import { conditionOf } from '../../catalog/steps/list';
import { asShown } from '../../design/box/as-shown';
import { type Cue, cuesOf } from '../../design/box/cue-list';
import { openingsOf } from '../../design/box/earned';
import { type Design, designShape } from '../../design/schema/design';
import { shapeAt } from '../../design/schema/shape';
import type { Step } from '../../model/cues/step';
import { isSkipped, LONGEST_WAIT_MS, SKIPS_AFTER_MS } from '../finder/finder';
import { boxTextsOf } from './box-texts';
import { type Prize, prizesOf } from './prizes';
import type { Outcome } from './verdict';
import { Flaw } from './watched-box';

/** These keep the box from its next game. */
const AFTER_A_GAME = ['reward', 'failed'];
const LONGEST_STAGE_MS = 3_600_000;

/** For a finder who presses a key where one is asked for. Of several conditions, the slowest is taken to hold. */
function sittingMs(steps: readonly Step[]): number {
  const lengthOf = (step: Step): number => {
    if (step.steps) return (typeof step.times === 'number' ? step.times : 1) * sittingMs(step.steps);
    if (isSkipped(step)) return SKIPS_AFTER_MS;
    return Number.isFinite(stepMs(step)) ? stepMs(step) : (step.gapMs ?? 0);
  };
  const lengthsOf = (isIf: boolean): number[] =>
    steps.filter((step) => Boolean(conditionOf(step)) === isIf).map(lengthOf);
  return sum(lengthsOf(false)) + Math.max(0, ...lengthsOf(true));
}

const titleOf = (design: Design, { path, name }: Cue): string =>
  quote(shapeAt(designShape, design, path)?.title ?? name);

/** From the start of a cue until the step at `path` within it first plays. */
function msUntil(steps: readonly Step[], [index, field, ...inner]: Path): number {
  const step = steps[Number(index)];
  const withinMs = step?.steps && field === 'steps' ? msUntil(step.steps, inner) : 0;
  return sittingMs(steps.slice(0, Number(index))) + withinMs;
}

/** Until each lock and each prize that the cue has for a finder has first come. */
function msUntilPrizes(design: Design, prizes: Prize[], { steps, path }: Cue): number {
  const openings = openingsOf(design).filter(({ isEarned }) => isEarned);
  const gifts = [
    ...openings.map(({ lock }) => openings.filter((each) => each.lock === lock)),
    ...prizes.filter(({ isCertain }) => isCertain).map(({ givenIn }) => givenIn),
  ];
  const waits = gifts.map((places) => {
    const first = places.find(({ cue }) => cue && formatPath(cue.path) === formatPath(path));
    return first ? msUntil(steps, first.path.slice(path.length)) : 0;
  });
  return Math.max(0, ...waits);
}

/** Throws a `Flaw` where no finder would stay for the prize. */
export function refuseEndlessWaits(written: Design): void {
  const design = asShown(written);
  const prizes = prizesOf(written, boxTextsOf(written));
  for (const cue of cuesOf(design).filter(({ path }) => path[0] !== 'owner')) {
    const ms =
      cue.timing === 'onTheWay' || cue.timing === 'betweenLevels'
        ? sittingMs(cue.steps)
        : msUntilPrizes(design, prizes, cue);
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
  const cue = cuesOf(asShown(design)).find(
    ({ name, steps, timing }) =>
      (AFTER_A_GAME.includes(name) || timing === 'afterATry') && sittingMs(steps) > LONGEST_WAIT_MS,
  );
  if (!cue) return undefined;
  const text = `But the ${titleOf(design, cue)} cue lasts ${describeDuration(sittingMs(cue.steps))}, and the box neither plays nor sleeps meanwhile. Shorten it.`;
  return { text, isWarning: true, path: cue.path };
}
