import type { ReactNode } from 'react';
import type { Edit } from '../../src-core/design/edit-text';
import { freshValue } from '../../src-core/studio/editing/fresh-value';
import { edit } from '../document/document-store';
import { fieldAt, type FieldProps, useDraft } from './field-props';

/** Adds or removes an optional group, and does the opposite to the list that it stands in for. */
export function GroupSwitch({ shape, value, path }: FieldProps): ReactNode {
  const draft = useDraft();
  const { insteadOf } = shape.hints;
  const rival = insteadOf === undefined ? undefined : fieldAt(draft, [...path.slice(0, -1), insteadOf]);
  const turn = (isOn: boolean): void => {
    const edits: Edit[] = [{ path, value: isOn ? freshValue(shape, draft) : undefined }];
    const isRivalFilled = Array.isArray(rival?.value) && rival.value.length > 0;
    if (rival && isRivalFilled === isOn)
      edits.push({ path: rival.path, value: isOn ? undefined : freshValue(rival.shape, draft) });
    edit(edits);
  };
  return (
    <label className="group-switch">
      <input type="checkbox" checked={value !== undefined} onChange={({ target }) => turn(target.checked)} />
      {shape.title}
    </label>
  );
}
