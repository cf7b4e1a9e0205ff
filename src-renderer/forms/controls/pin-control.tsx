import type { ReactNode } from 'react';
import { formatPath } from '../../../src-core/base/path';
import { BOARDS, USB_PINS } from '../../../src-core/catalog/boards/list';
import { pinUses } from '../../../src-core/design/checks/pins';
import { boardIn, partsIn } from '../../../src-core/design/schema/draft';
import { type ControlProps, useDraft } from '../field-props';
import { ChoiceControl } from './plain-controls';

export function PinControl(control: ControlProps): ReactNode {
  const draft = useDraft();
  const others = pinUses({ parts: partsIn(draft) }).filter(
    ({ path }) => formatPath(path) !== formatPath(control.path),
  );
  // A pin that is taken can still be chosen: that is the first half of swapping two.
  const options = BOARDS[boardIn(draft)].pins.map((pin): [string, string] => {
    const user = USB_PINS.includes(pin) ? 'USB' : others.find((use) => use.pin === pin)?.part;
    return [pin, user ? `${pin} (${user})` : pin];
  });
  return <ChoiceControl {...control} options={options} />;
}
