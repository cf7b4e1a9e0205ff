/** A step that ends a stage must stand where there is one, and every stage must lead somewhere. */
import { valueAt } from '../../base/path';
import { kindOfStage } from '../../catalog/puzzles/list';
import { lockOpenedBy, verdictOf } from '../../catalog/steps/list';
import type { Step } from '../../model/cues/step';
import { error, type Problem, setTo, warning } from '../../model/schema/problem';
import { canFollow, type PlacedStep, placedStepsOf } from '../box/cue-list';
import { alwaysEnds, hasMeaningIn, reachableStagesOf, stagesAfter, verdictsAt } from '../box/verdicts';
import type { Design } from '../schema/design';

export function checkVerdicts(design: Design): Problem[] {
  const steps = placedStepsOf(design);
  // Only steps can spoil the way through a box.
  const hasOwnWays =
    steps.some(({ step }) => verdictOf(step)) ||
    design.stages.some((stage) => kindOfStage(stage).isMadeOfRules);
  if (!hasOwnWays) return [];
  const misplaced = steps.flatMap((placed) => checkPlace(design, placed) ?? []);
  return misplaced.length > 0
    ? misplaced
    : [
        ...steps.flatMap((placed) => checkIsReached(design, placed) ?? []),
        ...checkOpenings(steps),
        ...checkWays(design),
      ];
}

function checkPlace({ stages }: Design, { step, cue, path }: PlacedStep): Problem | undefined {
  const verdict = verdictOf(step);
  if (!verdict) return undefined;
  const fix = setTo('Remove it', path, undefined);
  if (stages.length === 0)
    return error(path, 'This ends a stage, but the box has none. Add one, or remove the step.', fix);
  if (hasMeaningIn(cue, verdict)) return undefined;
  const cause = typeof verdict === 'object' ? 'No game is going on' : 'No stage is being played';
  return error(
    path,
    `${cause} during this cue, so the step would do nothing. Move it to a rule of a stage.`,
    fix,
  );
}

/** A rule of the box goes on past a verdict between games. */
function checkIsReached(design: Design, { cue, path }: PlacedStep): Problem | undefined {
  const index = Number(path.at(-1));
  const before = (valueAt(design, path.slice(0, -1)) as Step[]).slice(Math.max(0, index - 1), index);
  return cue.stage && alwaysEnds(before)
    ? warning(
        path,
        'This step never plays, because the one before it ends the stage. Move it up, or remove it.',
      )
    : undefined;
}

/** After a reset the box plays the cue of the win again, but not the rule that led to it. */
function checkOpenings(steps: PlacedStep[]): Problem[] {
  const openedAgain = steps.flatMap(({ step, cue }) =>
    ['won', 'reward'].includes(cue.name) ? (lockOpenedBy(step) ?? []) : [],
  );
  const isBeforeWin = (opening: PlacedStep, index: number): boolean =>
    steps.slice(index + 1).some((later) => verdictOf(later.step) === 'win' && canFollow(later, opening));
  return steps
    .filter((placed, index) => {
      const lock = placed.cue.rule && lockOpenedBy(placed.step);
      return lock !== undefined && !openedAgain.includes(lock) && isBeforeWin(placed, index);
    })
    .map(({ path }) =>
      warning(
        path,
        'If this lock resets the board as it moves, the winner gets the win back but the lock stays shut. Move this step to the Solved cue or the reward.',
      ),
    );
}

function checkWays(design: Design): Problem[] {
  const { stages, stageOrder } = design;
  const isInOrder = stageOrder === 'inOrder';
  const reached = isInOrder ? reachableStagesOf(design) : new Set(stages.keys());
  // A bad ending is no fault while there is a good one.
  const isBadEnding = (index: number): boolean =>
    isInOrder &&
    reached.has(stages.length) &&
    (stages[index]?.timeLimit !== undefined ||
      verdictsAt(design, index).some(({ verdict }) => verdict === 'fail'));
  const deadEnds = [...stages.keys()].filter(
    (index) => reached.has(index) && stagesAfter(design, index).length === 0 && !isBadEnding(index),
  );
  if (deadEnds.length > 0) {
    const message = 'Nothing can win this stage. Give it a rule with the step "Solve the stage".';
    return deadEnds.map((index) => warning(['stages', index], message));
  }
  const unreached = [...stages.keys()]
    .filter((index) => !reached.has(index))
    .map((index) =>
      warning(
        ['stages', index],
        'Nothing leads to this stage. Add a "Go to a stage" step that does, or remove it.',
      ),
    );
  const message =
    'The stages only lead to one another, so nobody comes to the reward. Let the last one be solved, or go to the reward.';
  return unreached.length === 0 && isInOrder && !reached.has(stages.length)
    ? [warning(['stages'], message)]
    : unreached;
}
