/** Stages that are sound in themselves, but that the rest of the box would make impossible. */
import type { Path } from '../../base/path';
import { lookOf } from '../../catalog/parts/roles';
import { signalsOf, type Stage } from '../../catalog/puzzles/list';
import { error, type Problem, setTo } from '../../model/schema/problem';
import type { Design } from '../schema/design';

export function checkWinnable(design: Design): Problem[] {
  return design.stages.flatMap((stage, index) => checkProgressLamps(design, stage, ['stages', index]));
}

function checkProgressLamps({ parts, stages, stageOrder }: Design, stage: Stage, path: Path): Problem[] {
  const { progressLamp } = stage;
  const isHiddenIn = (other: Stage): boolean =>
    signalsOf(other).some(
      // A finder must watch a lamp that no tone goes with.
      ({ lamp, color, toneHz }) =>
        !toneHz &&
        lamp !== undefined &&
        lamp === progressLamp &&
        String(lookOf(parts, lamp, color)) === String(lookOf(parts, lamp)),
    );
  const canFollow = (index: number): boolean =>
    stageOrder === 'inOrder' ? index > stages.indexOf(stage) : stages[index] !== stage;
  const hidden = stages.findIndex((other, index) => canFollow(index) && isHiddenIn(other));
  if (hidden < 0) return [];
  const place = [...path, 'progressLamp'];
  const message = `This lamp stays lit once the stage is solved, so stage ${hidden + 1} could show nothing on it. Choose another.`;
  return [error(place, message, setTo('Remove it', place, undefined))];
}
