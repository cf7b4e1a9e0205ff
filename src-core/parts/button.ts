import { z } from 'zod';
import { pinNumber } from '../design/boards';
import { described, pin } from '../design/fields';
import * as fields from '../records/field-types';
import { record } from '../records/record-type';
import { Contact } from '../simulator/signals/contact';
import type { PartKind } from './part-kind';
import { drawnColor, wiredTo, wiredToField } from './wiring';

export const buttonSchema = described(
  z.strictObject({
    type: z.literal('button'),
    pin: pin(),
    wiredTo: wiredTo('To ground it needs no resistor. To the supply it needs a pull-down resistor.'),
    color: drawnColor.default('red'),
  }),
  'Button',
  'A push button.',
);

export const button: PartKind<z.output<typeof buttonSchema>> = {
  ends: () => [{ role: 'key' }],
  record: record('Button', 'A push button.', {
    key: fields.ownRole('key'),
    pin: fields.pin('the pin that reads it'),
    wiredTo: wiredToField,
  }),
  simulate(part, chip) {
    const pin = chip.pin(pinNumber(part.pin));
    const levels =
      part.wiredTo === 'supply' ? { closed: true, open: false } : { closed: false, open: undefined };
    return { keys: [new Contact(chip, (isClosed) => pin.hold(isClosed ? levels.closed : levels.open))] };
  },
};
