/** Sees a taught answer through an upload, and tells the owner which answer counts afterwards. */
import { fateOfTaughtAnswer, type TaughtAnswerFate } from '../../src-core/run/link/taught-answer';
import type { BoxBefore } from './box-before';
import { isSame } from './common/pages';
import type { Payload } from './payload';

const NONE = new Uint8Array();

const WHY_GONE: Record<Exclude<TaughtAnswerFate, 'kept'>, string> = {
  adopted: 'The answer that the box was taught is now the design’s own.',
  changed: 'You changed the design’s answer, so that counts now, and not the one that the box was taught.',
  otherBox: 'The answer that the box was taught is gone, and this program’s own answer counts.',
};

export interface TaughtAnswerPlan {
  /** What the box was taught before the upload. */
  before: Uint8Array;
  /** What to give it. Absent where either design is unknown: the engine then goes by its own check. */
  after?: Uint8Array;
  fate?: TaughtAnswerFate;
}

/** Throws if an old answer would be back. */
export function planTaughtAnswer(payload: Payload, box: BoxBefore): TaughtAnswerPlan {
  const { taughtAnswer: before = NONE, uploadedDesign } = box;
  const design = payload.image?.design;
  if (payload.taughtAnswer) return { before, after: payload.taughtAnswer };
  if (!uploadedDesign || !design) return { before };
  if (before.length === 0) return { before, after: NONE };
  const fate = fateOfTaughtAnswer(before, uploadedDesign, design);
  return { before, after: fate === 'kept' ? before : NONE, fate };
}

/** `now` is what the box says after the upload. Nothing if no taught answer is involved. */
export function describeTaughtAnswer(
  { before, fate }: TaughtAnswerPlan,
  now: Uint8Array,
): string | undefined {
  if (now.length > 0) {
    const verb = isSame(now, before) ? 'keeps the answer' : 'has an answer';
    return `The box ${verb} that it was taught, in place of the design’s own.`;
  }
  if (before.length === 0) return undefined;
  return WHY_GONE[fate && fate !== 'kept' ? fate : 'otherBox'];
}
