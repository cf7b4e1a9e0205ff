/** A design that is read back from a box lacks the owner's notes and recorded win, which never go onto it. */
import { valueAt } from '../../base/path';
import type { Design } from '../../design/schema/design';
import { boxTagOf } from '../../design/schema/ids';
import { recordedWinSchema } from '../../design/schema/recorded-win';

/** With those of the draft that it takes the place of, if that is of the same box. */
export function withNotesOf(replaced: unknown, readBack: Design): Design {
  const notes = valueAt(replaced, ['notes']);
  const isSameBox = boxTagOf(replaced) === boxTagOf(readBack);
  if (!isSameBox) return readBack;
  const recordedWin = recordedWinSchema.safeParse(valueAt(replaced, ['recordedWin'])).data;
  return { ...readBack, ...(typeof notes === 'string' && { notes }), ...(recordedWin && { recordedWin }) };
}

/** What to tell the owner, who was given `opened` for what the box holds. */
export function readBackNote(onBox: Design, opened: Design): string {
  if (onBox.notes !== undefined)
    return 'This box has your notes on it, where a finder with a cable could read them. An upload takes them off.';
  const kept = opened.notes === undefined ? '' : ' The notes here are from your own copy of this design.';
  return `Your notes and comments are not on the box, so that no finder can read them.${kept}`;
}
