/** Where steps go in a cue. */
import { type Path, valueAt } from '../../base/path';
import { stepSchema } from '../../catalog/steps/list';
import { designShape } from '../../design/schema/design';
import { fieldsIn, type Shape, shapeAt, shapeOf } from '../../design/schema/shape';
import type { Edit } from '../../model/schema/problem';

export const STEP_SHAPE = shapeOf(stepSchema);

export const isStepList = (shape: Shape): boolean => shape.kind === 'list' && shape.item === STEP_SHAPE;

export const isInsideStep = (draft: unknown, path: Path): boolean =>
  path.some((_, length) => shapeAt(designShape, draft, path.slice(0, length)) === STEP_SHAPE);

/** Before the steps at the end that wait for a key or go on for ever: after those, nobody would meet it. */
export function placeForNewStep(steps: readonly unknown[]): number {
  const holdsUp = (step: unknown): boolean =>
    valueAt(step, ['until']) !== undefined ||
    [...fieldsIn(STEP_SHAPE, step)].some(({ value }) => valueAt(value, ['times']) === 'forever');
  return steps.findLastIndex((step) => !holdsUp(step)) + 1;
}

/** As swaps of neighbours, which take each item's comments along. */
export function moveItem(list: Path, from: number, to: number): Edit[] {
  const way = Math.sign(to - from);
  return Array.from({ length: Math.abs(to - from) }, (_, count) => ({
    path: [...list, from + way * count],
    swapWith: from + way * (count + 1),
  }));
}
