import type { ReactNode } from 'react';
import { screenOf } from '../../app/navigation';
import { childrenOf, fieldAt, type FieldProps, useDraft } from '../../forms/field-props';
import { Fields } from '../../forms/fields';
import { ScreenHeading } from '../../widgets/screen-heading';

export function FieldScreen(): ReactNode {
  const fields = childrenOf(fieldAt(useDraft(), []) as FieldProps);
  return (
    <>
      <ScreenHeading
        title="In the field"
        help="How the box lasts out there, what limits a finder, your own way in, and what you want to remember about it."
      />
      <Fields of={fields.filter(({ path }) => screenOf(path).name === 'field')} />
    </>
  );
}
