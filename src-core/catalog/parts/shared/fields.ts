/** Fields that several types of part share. */
import type { z } from 'zod';
import { pin } from '../../boards/pin-field';
import * as fields from '../../../model/records/field-types';
import { choice, color, millis, orWord, type Role, whole } from '../../../model/schema/fields';
import type { TwoWires } from '../../../model/signals/two-wire';
import type { Chip } from '../../../model/simulation/chip';

export const drawnColor = color('Colour', 'Only draws it in the studio.');

export const wiredTo = (help: string): z.ZodDefault<z.ZodEnum<{ ground: 'ground'; supply: 'supply' }>> =>
  choice('Other leg goes to', help, { ground: 'Ground (GND)', supply: 'Supply (5V)' }).default('ground');

export const wiredToField = fields.choice('WiredTo', ['ground', 'supply'], 'where its other leg goes');

export const brightnessPercent = whole('Brightness', 'Dimmer lamps save the battery.', 1, 100, {
  unit: '%',
}).default(100);

export const brightnessField = fields.number(1, 'from 1 to 100', 'tunable');

/** With these, a lamp or speaker on every pin stays within what each pin and the whole chip bear. */
export const LED_OHMS = 330;
export const SOUNDER_OHMS = 270;

const resistorOhms = (help: string): z.ZodNumber => whole('Resistor', help, 0, 10_000, { unit: 'Ω' });

export const ledResistor = resistorOhms('In line with it. A smaller one is brighter.').default(LED_OHMS);
export const sounderResistor = resistorOhms('In line with it. A smaller one is louder.').default(
  SOUNDER_OHMS,
);

export const openMs = orWord(
  millis('Stays open', 'The lock closes again by itself after this long.', 100),
  'untilPress',
  'Until a key is pressed',
);

/** `key1`, `key2` and so on. */
export const numberedEnds = (role: Role, word: string, count: number): { role: Role; end: string }[] =>
  Array.from({ length: count }, (_, index) => ({ role, end: `${word}${index + 1}` }));

/** The engine works the bus itself, so any two pins will do. */
export const i2cPins = {
  dataPin: pin('Data pin (SDA)', 'I2C screens can share this pin.').default('A4'),
  clockPin: pin('Clock pin (SCL)', 'I2C screens can share this pin.').default('A5'),
};

export const twoWiresOf = (part: { dataPin: string; clockPin: string }, chip: Chip): TwoWires => ({
  data: chip.pin(part.dataPin),
  clock: chip.pin(part.clockPin),
});
