/** Buttons, switches, reeds and wires. To the engine they are all one: a pin that is joined to something, or not. */
import { z } from 'zod';
import type { PartKind } from '../../../model/kinds/part-kind';
import { pin } from '../../boards/pin-field';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { described } from '../../../model/schema/fields';
import { Contact } from '../../../model/signals/contact';
import { drawnColor, wiredTo, wiredToField } from './fields';

const contactFields = {
  pin: pin(),
  wiredTo: wiredTo('To ground it needs no resistor. To the supply it needs a pull-down resistor.'),
  color: drawnColor.default('red'),
};

export const buttonSchema = described(
  z.strictObject({ type: z.literal('button'), ...contactFields }),
  'Button',
  'A push button.',
);

export const switchSchema = described(
  z.strictObject({ type: z.literal('switch'), ...contactFields }),
  'Switch',
  'A switch that stays where it is put.',
);

export const wireSchema = described(
  z.strictObject({ type: z.literal('wire'), ...contactFields }),
  'Wire',
  'A wire to cut or unplug. It is on while it is whole.',
);

export const reedSchema = described(
  z.strictObject({ type: z.literal('reed'), ...contactFields }),
  'Reed switch',
  'A hidden switch that is on while a magnet is near.',
);

type ContactPart = z.output<
  typeof reedSchema | typeof buttonSchema | typeof switchSchema | typeof wireSchema
>;

export const contact: PartKind<ContactPart> = {
  ends: () => [{ role: 'key' }],
  record: record('Contact', 'A button, switch or wire.', {
    key: fields.ownRole('key'),
    pin: fields.pin('the pin that reads it'),
    wiredTo: wiredToField,
  }),
  inputPins: ['pin'],
  wakes: true,
  staysAsLeft: ({ type }) => type === 'switch' || type === 'wire',
  simulate(part, chip) {
    const pin = chip.pin(part.pin);
    const levels =
      part.wiredTo === 'supply' ? { closed: true, open: false } : { closed: false, open: undefined };
    const key = new Contact(chip, (isClosed) => pin.hold(isClosed ? levels.closed : levels.open));
    key.set(part.type === 'wire');
    return { keys: [key] };
  },
};

/** Nobody would cut a wire to find out whether the box is asleep. */
export const wire: PartKind<ContactPart> = { ...contact, wakes: false, isOnAtRest: true };
