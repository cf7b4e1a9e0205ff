/** Sees a taught answer through an upload, and tells the owner which answer counts afterwards. */
import type { Design } from '../../src-core/design/schema/design';
import { fateOfTaughtAnswer, type TaughtAnswerFate } from '../../src-core/run/link/taught-answer';
import { readBackup, type SavedBackup } from './backups/store';
import { isSame } from './common/pages';
import type { SeenBox } from './look-at-box';
import { type Payload, payloadOfBackup } from './payload';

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

/** After a cut upload no box answers, and its backup speaks for it. Throws if an old answer would be back. */
export async function planTaughtAnswer(
  payload: Payload,
  box: SeenBox | undefined,
  backup: SavedBackup | undefined,
): Promise<TaughtAnswerPlan> {
  const { taughtAnswer: before = NONE, uploadedDesign } = box ?? (await boxInBackup(backup));
  const design = payload.image?.design;
  if (payload.taughtAnswer) return { before, after: payload.taughtAnswer };
  if (!uploadedDesign || !design) return { before };
  if (before.length === 0) return { before, after: NONE };
  const fate = fateOfTaughtAnswer(before, uploadedDesign, design);
  return { before, after: fate === 'kept' ? before : NONE, fate };
}

async function boxInBackup(
  backup: SavedBackup | undefined,
): Promise<{ taughtAnswer?: Uint8Array; uploadedDesign?: Design }> {
  // One that was damaged since must not keep the board from working again.
  const saved = backup && (await readBackup(backup.id).catch(() => undefined));
  if (!saved?.taughtAnswer) return {};
  const { taughtAnswer, image } = payloadOfBackup(saved);
  return { taughtAnswer, uploadedDesign: image?.design };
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
