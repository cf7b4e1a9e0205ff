import { kindOfStage } from '../../catalog/puzzles/list';
import { lockOpenedBy } from '../../catalog/steps/list';
import type { StepCondition } from '../../model/cues/step';
import { valueKey, VALUES_OF_EVERY_BOX } from '../../model/text/values';
import type { Design } from '../schema/design';
import { valuesOf } from '../schema/values';
import { playingKeysOf } from './controls';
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
  isEarnedCue(design, placed.cue) ||
  scoreAskedFor(placed) > 0 ||
  isForSideKey(design, placed.cue) ||
  placed.conditions.some((condition) => isOwnTest(design, condition, placed.cue));

/** Whether it is a rule of the box for keys that the game has no use for, which the owner may have hidden. */
export function isForSideKey(design: Design, { rule, stage }: Cue): boolean {
  return !stage && Boolean(rule?.keys?.every((key) => !playingKeysOf(design).includes(key)));
}

/** Whether it may be the owner's own way of judging a finder. Only playing can tell how hard it is to meet. */
export function isOwnTest(design: Design, { key, value }: StepCondition, { rule }: Cue): boolean {
  if (key !== undefined) return rule !== undefined;
  const known = valuesOf(design).get(valueKey(value));
  if (known?.kind !== 'builtIn') return known !== undefined;
  return rule !== undefined && !VALUES_OF_EVERY_BOX.some((name) => name === known.name);
}

/** A later stage's intro and rules are earned by the stages before it. */
function isEarnedCue({ stages, stageOrder }: Design, { name, path, stage, timing }: Cue): boolean {
  return (
    ['reward', 'won'].includes(name) ||
    timing === 'betweenLevels' ||
    path[0] === 'owner' ||
    (['intro', 'rule'].includes(name) &&
      stage !== undefined &&
      stageOrder === 'inOrder' &&
      stage !== stages[0])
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
