/** A box may give its prize for a score, in a game that need not be won, or cannot be. */
import type { Path } from '../../base/path';
import type { Stage } from '../../catalog/puzzles/list';
import { openingsOf, scoreAskedFor } from '../../design/box/earned';
import type { Design } from '../../design/schema/design';
import { endlessStageIn } from '../search/outlook';
import { mainPrizeOf } from './prizes';

export interface ScoreGoal {
  /** From 0. */
  stage: number;
  score: number;
  /** Absent where the prize is said, sent or blinked. */
  lock?: string;
  path: Path;
}

/** The lowest score that opens a lock, or in a box with none gives its main prize, in the last stage that can be reached. */
export function scoreGoalOf(design: Design): ScoreGoal | undefined {
  const endless = endlessStageIn(design);
  const stage = endless < 0 ? design.stages.length - 1 : endless;
  const lowestOf = (goals: ScoreGoal[]): ScoreGoal | undefined =>
    goals
      .filter(({ score, path }) => score > 0 && path[1] === stage)
      .toSorted((a, b) => a.score - b.score)[0];
  const locks = openingsOf(design)
    .filter(({ cue }) => cue.path[0] !== 'owner')
    .map((each) => ({ stage, score: scoreAskedFor(each), lock: each.lock, path: each.path }));
  if (locks.length > 0) return lowestOf(locks);
  return lowestOf((mainPrizeOf(design)?.givenIn ?? []).map(({ score, path }) => ({ stage, score, path })));
}

/** Those that stand between a finder and the prize, the last with its score if that is enough. */
export function stagesToPrize(design: Design): { stage: Stage; score?: number }[] {
  const goal = scoreGoalOf(design);
  return design.stages
    .slice(0, goal && goal.stage + 1)
    .map((stage, index) => ({ stage, score: index === goal?.stage ? goal.score : undefined }));
}
