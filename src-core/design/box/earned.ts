import { kindOfStage } from '../../catalog/puzzles/list';
import { lockOpenedBy } from '../../catalog/steps/list';
import type { Design } from '../schema/design';
import { type Cue, type PlacedStep, placedStepsOf } from './cue-list';

/** A step that opens a lock. */
export interface LockOpening extends PlacedStep {
  lock: string;
  isEarned: boolean;
}

export const openingsOf = (design: Design): LockOpening[] =>
  placedStepsOf(design).flatMap((placed) => {
    const lock = lockOpenedBy(placed.step);
    return lock === undefined ? [] : { ...placed, lock, isEarned: isEarned(design, placed) };
  });

/** Whether a step plays only for someone who has solved something, or for the owner. */
export const isEarned = (design: Design, placed: PlacedStep): boolean =>
  isEarnedCue(design, placed.cue) || scoreAskedFor(placed) > 0;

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
