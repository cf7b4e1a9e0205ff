import { quote } from '../../base/wording';
import { namesFor } from '../../catalog/parts/roles';
import { kindOfStage } from '../../catalog/puzzles/list';
import { error, type Problem, warning } from '../../model/schema/problem';
import { type Cue, type PlacedStep, placedStepsOf } from '../box/cue-list';
import type { Design } from '../schema/design';

/** A step that opens a lock. */
export interface LockOpening extends PlacedStep {
  lock: string;
  isEarned: boolean;
}

export const openingsOf = (design: Design): LockOpening[] =>
  placedStepsOf(design).flatMap((placed) =>
    placed.step.lock !== undefined
      ? { ...placed, lock: placed.step.lock, isEarned: isEarned(design, placed) }
      : [],
  );

/** Whether a step plays only for someone who has solved something, or for the owner. */
export const isEarned = (design: Design, placed: PlacedStep): boolean =>
  isEarnedCue(design, placed.cue) || scoreAskedFor(placed) > 0;

/** A winner must get in, and nobody else. */
export function checkLocks(design: Design): Problem[] {
  const openings = openingsOf(design);
  const isRewarded = (lock: string): boolean =>
    openings.some((each) => each.lock === lock && each.cue.name === 'reward');

  const misplaced = openings.flatMap(({ lock, cue, path, isEarned }) => {
    if (isNeverPlayed(cue))
      return error(path, `This cue never plays, so ${quote(lock)} stays shut. Move the step to the reward.`);
    if (cue.name === 'reward' || cue.path[0] === 'owner') return [];
    if (!isEarned) {
      return warning(
        path,
        `This opens ${quote(lock)} for a finder who has not earned it. Move it to the reward.`,
      );
    }
    return isRewarded(lock)
      ? warning(path, `This opens ${quote(lock)} before the reward does. Remove one of the two.`)
      : [];
  });
  const unopened = namesFor(design.parts, 'lock')
    .filter((lock) => !openings.some((each) => each.lock === lock))
    .map((lock) =>
      warning(['parts', lock], `Nothing ever opens ${quote(lock)}. Add a step to the reward that does.`, {
        label: 'Open it in the reward',
        edits: [{ path: ['cues', 'reward', 0], insert: { do: 'open', lock } }],
      }),
    );
  return [...misplaced, ...unopened];
}

const isNeverPlayed = ({ timing, stage }: Cue): boolean =>
  timing === 'betweenLevels' && stage !== undefined && kindOfStage(stage).levelCount?.(stage) === 1;

/** A later stage's intro is earned by the stages before it. */
function isEarnedCue({ stages, stageOrder }: Design, { name, path, stage, timing }: Cue): boolean {
  return (
    ['reward', 'won'].includes(name) ||
    timing === 'betweenLevels' ||
    path[0] === 'owner' ||
    (name === 'intro' && stageOrder === 'inOrder' && stage !== stages[0])
  );
}

/** The score from which a step plays, as in a game with no end that rewards a good loser. 0 if it asks for none. */
export function scoreAskedFor({ cue: { stage }, conditions }: PlacedStep): number {
  if (!stage || !kindOfStage(stage).hasEarnedScore) return 0;
  const scores = conditions.map(({ key, value, atLeast = 0 }) => {
    if (key !== undefined) return 0;
    return value === 'score' ? atLeast : value === 'level' ? atLeast - 1 : 0;
  });
  return Math.max(0, ...scores);
}
