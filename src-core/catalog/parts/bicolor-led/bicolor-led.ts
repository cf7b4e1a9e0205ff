import { z } from 'zod';
import type { PartKind } from '../../../model/kinds/part-kind';
import { pin } from '../../boards/pin-field';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { described } from '../../../model/schema/fields';
import { DutyMeter } from '../../../model/signals/duty-meter';
import { coloredLamp } from '../../../model/simulation/part-model';
import { brightnessField, brightnessPercent, ledResistor } from '../shared/fields';

export const bicolorLedSchema = described(
  z.strictObject({
    type: z.literal('bicolorLed'),
    redPin: pin('Red pin', 'The pin that is high when it shines red. One resistor goes in line.'),
    greenPin: pin('Green pin', 'The pin that is high when it shines green.'),
    brightnessPercent,
    resistorOhms: ledResistor,
  }),
  'Bi-colour LED',
  'A two-legged lamp that shines red, green, or both for yellow.',
);

export const bicolorLed: PartKind<z.output<typeof bicolorLedSchema>> = {
  ends: () => [{ role: 'lamp' }],
  record: record('BicolorLed', 'A red and green lamp between two pins.', {
    lamp: fields.ownRole('lamp'),
    redPin: fields.pin('the pin that is high for red'),
    greenPin: fields.pin('the pin that is high for green'),
    brightnessPercent: brightnessField,
  }),
  tint([red, green]) {
    const share = 1 / Math.max(1, red + green);
    return [red * share, green * share, 0];
  },
  simulate(part, chip) {
    const [redPin, greenPin] = [chip.pin(part.redPin), chip.pin(part.greenPin)];
    const red = new DutyMeter(
      chip,
      [redPin, greenPin],
      () => redPin.output === 'high' && greenPin.output === 'low',
    );
    const green = new DutyMeter(
      chip,
      [redPin, greenPin],
      () => redPin.output === 'low' && greenPin.output === 'high',
    );
    return { lamps: [() => coloredLamp([red.duty, green.duty, 0])] };
  },
};
