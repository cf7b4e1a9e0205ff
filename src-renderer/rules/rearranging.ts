/** Moves, copies and removes steps and rules. Each is one step to undo. */
import { flushSync } from 'react-dom';
import { create } from 'zustand';
import { formatPath, type Path } from '../../src-core/base/path';
import { doubled, withoutItem } from '../../src-core/studio/rules/branches';
import { copyTo, type Move, moveTo } from '../../src-core/studio/rules/moving';
import { edit } from '../document/document-store';
import { draftNow, type FieldProps } from '../forms/field-props';
import { isUnfolded, unfold, useUnfolding } from './unfolding';

/** The step or rule that was last copied or cut. It can be pasted on another screen, or into another box. */
export const useClipboard = create<{ item?: FieldProps; source?: unknown }>(() => ({}));

/** Puts the cursor on the menu of the item at `path`, or else on the button that adds to the list around it. */
export function focusItem(path: Path): void {
  const place = document.querySelector(`main [data-path="${CSS.escape(formatPath(path))}"]`);
  const target = place?.querySelector<HTMLElement>(
    typeof path.at(-1) === 'number' ? '.item-menu' : ':scope > .add-buttons button',
  );
  if (target) target.focus();
  else if (path.length > 0) focusItem(path.slice(0, -1));
}

/** The cursor goes with the item, so that the same keys move it further. */
function carryOut({ edits, path }: Move, unfolded?: Path): void {
  flushSync(() => {
    edit(edits);
    unfold(unfolded);
  });
  focusItem(path);
}

export function move(item: Path, place: Path): void {
  const moved = moveTo(item, place);
  const within = isUnfolded(item) ? useUnfolding.getState().path?.slice(item.length) : undefined;
  carryOut(moved, within && [...moved.path, ...within]);
}

export const dropCopy = (item: Path, place: Path): void => carryOut(copyTo(item, place));

export const duplicate = (item: Path): void => carryOut(doubled(draftNow(), item));

export const copy = (item: FieldProps): void => useClipboard.setState({ item, source: draftNow() });

export function cut(item: FieldProps): void {
  copy(item);
  carryOut({ edits: [{ path: item.path, value: undefined }], path: item.path });
}

export const remove = (path: Path): void => carryOut({ edits: withoutItem(draftNow(), path), path });
