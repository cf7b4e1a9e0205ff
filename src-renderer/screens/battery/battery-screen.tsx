import type { ReactNode } from 'react';
import { fieldAt, type FieldProps, useDraft } from '../../forms/field-props';
import { Contents } from '../../forms/fields';
import { ScreenHeading } from '../../widgets/screen-heading';

export function BatteryScreen(): ReactNode {
  const power = fieldAt(useDraft(), ['power']) as FieldProps;
  return (
    <>
      <ScreenHeading title={power.shape.title} help={power.shape.help} />
      <Contents {...power} />
    </>
  );
}
