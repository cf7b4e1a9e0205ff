import type { ReactNode } from 'react';
import type { Edit } from '../../src-core/model/schema/problem';
import { freshValue } from '../../src-core/studio/editing/fresh-value';
import { fieldAt, type FieldProps, useDraft } from './field-props';
import { editAndSetAside, setAsideAt } from './set-aside';

/** Adds or removes an optional group, and does the opposite to the list that it stands in for. */
export function GroupSwitch({ shape, value, path }: FieldProps): ReactNode {
  const draft = useDraft();
  const { insteadOf } = shape.hints;
  const rival = insteadOf === undefined ? undefined : fieldAt(draft, [...path.slice(0, -1), insteadOf]);
  const restored = (field: Omit<FieldProps, 'value'>): unknown =>
    setAsideAt(field.path) ?? freshValue(field.shape, draft);
  const turn = (isOn: boolean): void => {
    const edits: Edit[] = [{ path, value: isOn ? restored({ shape, path }) : undefined }];
    const isRivalFilled = Array.isArray(rival?.value) && rival.value.length > 0;
    if (rival && isRivalFilled === isOn)
      edits.push({ path: rival.path, value: isOn ? undefined : restored(rival) });
    editAndSetAside(edits);
  };
  return (
    <label className="group-switch">
      <input type="checkbox" checked={value !== undefined} onChange={({ target }) => turn(target.checked)} />
      {shape.title}
    </label>
  );
}
