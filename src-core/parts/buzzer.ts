import { z } from 'zod';
import { pinNumber } from '../design/boards';
import { described, pin } from '../design/fields';
import * as fields from '../records/field-types';
import { record } from '../records/record-type';
import type { PartKind } from './part-kind';
import { wiredTo, wiredToField } from './wiring';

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

export const buzzer: PartKind<z.output<typeof buzzerSchema>> = {
  ends: () => [{ role: 'lamp' }],
  record: record('Buzzer', 'An active buzzer, which sounds where a lamp would light.', {
    lamp: fields.ownRole('lamp'),
    pin: fields.pin('the pin that drives it'),
    wiredTo: wiredToField,
  }),
  simulate(part, chip) {
    const pin = chip.pin(pinNumber(part.pin));
    const isOn = (): boolean => pin.output === (part.wiredTo === 'ground' ? 'high' : 'low');
    return { lamps: [() => ({ level: Number(isOn()) })], toneHz: () => (isOn() ? OWN_NOTE_HZ : 0) };
  },
  mirror: (_part, { view }) => ({ toneHz: view.lamps[0]?.level ? OWN_NOTE_HZ : 0 }),
};
