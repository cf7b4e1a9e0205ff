/** A code or rhythm that a box was taught in the field, and what an upload does with it. */
import { OwnerError } from '../../base/owner-error';
import { isSameValue, type Path, valueAt, withValue } from '../../base/path';
import { checkDesign } from '../../build/checks/check-design';
import { kindOfStage } from '../../catalog/puzzles/list';
import type { Design } from '../../design/schema/design';
import { boxTagOf } from '../../design/schema/ids';
import { hasError } from '../../model/schema/problem';

/** The field of a stage that holds its answer, and a value for it. */
export interface StageAnswer {
  path: Path;
  value: unknown;
}

/** `adopted` is for a design whose own answer is now the taught one. */
export type TaughtAnswerFate = 'kept' | 'adopted' | 'changed' | 'otherBox';

function readForStage(design: Design, index: number, bytes: Uint8Array): StageAnswer | undefined {
  const stage = design.stages[index];
  const learned = stage && bytes.length > 0 ? kindOfStage(stage).learn?.(stage, bytes) : undefined;
  return learned && { path: ['stages', index, learned.field], value: learned.value };
}

/** Nothing if `bytes` is empty, or the design teaches no stage. */
export function readTaughtAnswer(design: Design, bytes: Uint8Array): StageAnswer | undefined {
  const { owner } = design;
  return owner?.teachKey === undefined ? undefined : readForStage(design, owner.teaches - 1, bytes);
}

/**
 * What becomes of the answer that a box with the design `before` was taught, when it is given `after`. The owner
 * taught it for a reason, so a design that would bring the old answer back is refused.
 */
export function fateOfTaughtAnswer(bytes: Uint8Array, before: Design, after: Design): TaughtAnswerFate {
  const taught = readTaughtAnswer(before, bytes);
  if (!taught || boxTagOf(before) !== boxTagOf(after)) return 'otherBox';
  const answersAre = (wanted: unknown, { path }: StageAnswer): boolean =>
    isSameValue(valueAt(after, path), wanted);
  const places = after.stages.flatMap((_, index) => readForStage(after, index, bytes) ?? []);
  const oldAnswer = valueAt(before, taught.path);
  const teachable = readTaughtAnswer(after, bytes);

  if (teachable && answersAre(oldAnswer, teachable)) {
    if (isSoundWith(teachable, after) || !isSoundWith(taught, before)) return 'kept';
    throw oldAnswerWouldReturn('in which the new one could not be entered');
  }
  if (places.some((place) => answersAre(taught.value, place))) return 'adopted';
  if (places.some((place) => answersAre(oldAnswer, place)))
    throw oldAnswerWouldReturn('which has no teach key for that stage');
  return 'changed';
}

const isSoundWith = ({ path, value }: StageAnswer, design: Design): boolean =>
  !hasError(checkDesign(withValue(design, path, value)));

const oldAnswerWouldReturn = (why: string): OwnerError =>
  new OwnerError(
    `Nothing was written. The box was taught a new answer, and the old one would be back with this design, ${why}.`,
    'Change the answer in the design, or have the box forget the taught one: under Remote control, or with flash --forget-taught.',
  );
