/** Lamps that are only ever on or off, and give no light. */
import { z } from 'zod';
import type { PartKind } from '../../../model/kinds/part-kind';
import { pin } from '../../boards/pin-field';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { described } from '../../../model/schema/fields';
import { wiredTo, wiredToField } from './fields';

/** Where the common 12 mm buzzers sound. */
const OWN_NOTE_HZ = 2300;

export const buzzerSchema = described(
  z.strictObject({
    type: z.literal('buzzer'),
    pin: pin(),
    wiredTo: wiredTo('Choose the supply for a module that sounds when its pin is low.'),
  }),
  'Buzzer',
  'An active buzzer, with a note of its own. Use it wherever a lamp can go.',
);

export const relaySchema = described(
  z.strictObject({
    type: z.literal('relay'),
    pin: pin(),
    wiredTo: wiredTo('Choose the supply for a module that switches on when its pin is low, as most do.'),
  }),
  'Relay',
  'A relay module, for a motor, a pump or a large lamp. Use it wherever a lamp can go.',
);

type OutputPart = z.output<typeof buzzerSchema | typeof relaySchema>;

const noteOf = ({ type }: OutputPart, isOn: boolean): number => (type === 'buzzer' && isOn ? OWN_NOTE_HZ : 0);

export const output: PartKind<OutputPart> = {
  ends: () => [{ role: 'lamp' }],
  record: record('Output', 'A buzzer or relay, which is on where a lamp would be lit.', {
    lamp: fields.ownRole('lamp'),
    pin: fields.pin('the pin that drives it'),
    wiredTo: wiredToField,
  }),
  simulate(part, chip) {
    const pin = chip.pin(part.pin);
    const isOn = (): boolean => pin.output === (part.wiredTo === 'ground' ? 'high' : 'low');
    return { lamps: [() => ({ level: Number(isOn()) })], toneHz: () => noteOf(part, isOn()) };
  },
  mirror: (part, { view }) => ({ toneHz: noteOf(part, Boolean(view.lamps[0]?.level)) }),
};
