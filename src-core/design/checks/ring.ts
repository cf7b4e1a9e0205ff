import { kindOfStage } from '../../catalog/puzzles/list';
import { verdictOf } from '../../catalog/steps/list';
import { error, type Problem, setTo } from '../../model/schema/problem';
import { placedStepsOf } from '../box/cue-list';
import { ringOf } from '../box/ring';
import type { Design } from '../schema/design';

/** The boards of a ring tell each other only of flips, so nothing else may set one apart from the rest. */
export function checkRing(design: Design): Problem[] {
  const ring = ringOf(design);
  const shares = design.stages.map((stage) => kindOfStage(stage).acrossBoards?.(stage));
  const index = shares.findIndex(Boolean);
  const share = shares[index];
  if (!ring) {
    return share
      ? [
          error(
            ['stages', index, 'layout'],
            'This needs the leads to the other boards. Add a "Ring of boards" to the parts.',
          ),
        ]
      : [];
  }
  if (!share || design.stages.length > 1) {
    return [
      error(
        ['parts', ring.name],
        'A ring of boards plays one stage: lights-out, laid out as a ring of boards. Make it so, or remove this part.',
      ),
    ];
  }

  const outOfStep = 'This would put one board out of step with the rest of the ring. Remove it.';
  const unwanted = [
    ...(design.startKey === undefined ? [] : [['startKey']]),
    ...(['timeLimit', 'lockOut', 'owner'] as const).filter((field) => design[field]).map((field) => [field]),
    ...(design.stageOrder === 'inOrder' ? [] : [['stageOrder']]),
    ...share.apartFields.map((field) => ['stages', 0, field]),
    ...placedStepsOf(design).flatMap(({ step, path }) => (verdictOf(step) ? [path] : [])),
  ];
  const problems = unwanted.map((path) => error(path, outOfStep, setTo('Remove it', path, undefined)));
  if (design.sleepAfterMs !== 'never') {
    const message = 'A board that sleeps would miss the flips of its neighbours. Keep it awake.';
    problems.push(error(['sleepAfterMs'], message, setTo('Never sleep', ['sleepAfterMs'], 'never')));
  }
  return problems;
}
