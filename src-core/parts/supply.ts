/** Parts that look after the battery. */
import { z } from 'zod';
import { pinNumber } from '../design/boards';
import { choice, described, pin } from '../design/fields';
import * as fields from '../records/field-types';
import { record } from '../records/record-type';
import { Dial } from '../simulator/signals/dial';
import type { PartKind } from './part-kind';

/** The two resistors bring a third of the battery to the pin, which reads up to 5 V. */
export const MOST_TENTHS = 150;

export const batterySchema = described(
  z.strictObject({
    type: z.literal('battery'),
    pin: pin('Pin', 'An analog pin, with 200 kΩ to the battery and 100 kΩ to ground.'),
    lowVolts: described(
      z.number().min(3).max(14).multipleOf(0.1),
      'Low under',
      'The low-battery cue then plays.',
      {
        unit: 'V',
      },
    ).default(7),
  }),
  'Battery meter',
  'Measures a battery of up to 15 V, for the low-battery cue and {battery}.',
);

export const battery: PartKind<z.output<typeof batterySchema>> = {
  ends: () => [],
  record: record('Battery', 'Measures the battery.', {
    pin: fields.pin('the analog pin that gets a third of it'),
    lowTenths: {
      ...fields.number(1, 'it is low under so many tenths of a volt', 'tunable'),
      from: 'lowVolts',
    },
  }),
  most: 1,
  analogPins: ['pin'],
  simulate(part, chip) {
    const setTenths = (tenths: number): number => (chip.setVolts(pinNumber(part.pin), tenths / 30), 0);
    return {
      dials: [new Dial(Math.min(MOST_TENTHS, Math.round(13 * part.lowVolts)), MOST_TENTHS, setTenths)],
    };
  },
};

export const powerLatchSchema = described(
  z.strictObject({
    type: z.literal('powerLatch'),
    pin: pin('Pin', "For the latch's hold or off input."),
    heldBy: choice('Power stays on while it is', 'A Pololu switch goes off when its OFF pin is high.', {
      high: 'High',
      low: 'Low',
    }).default('low'),
  }),
  'Power latch',
  'A switch module that a button turns on. The box turns it off in place of sleeping.',
);

export const powerLatch: PartKind<z.output<typeof powerLatchSchema>> = {
  ends: () => [],
  record: record('PowerLatch', 'Lets the box turn its own power off.', {
    pin: fields.pin('the pin that holds it on'),
    heldBy: fields.choice('HeldBy', ['high', 'low'], 'the level that does'),
  }),
  most: 1,
  simulate(part, chip) {
    const pin = chip.pin(pinNumber(part.pin));
    return { isOn: () => pin.output !== (part.heldBy === 'high' ? 'low' : 'high') };
  },
  mirror: () => ({ isOn: true }),
};
