import { z } from 'zod';
import type { PartKind } from '../../../model/kinds/part-kind';
import { pin } from '../../boards/pin-field';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { described } from '../../../model/schema/fields';
import { DutyMeter } from '../../../model/signals/duty-meter';
import { coloredLamp } from '../../../model/simulation/part-model';
import { brightnessField, brightnessPercent, ledResistor, wiredTo, wiredToField } from '../shared/fields';

export const rgbLedSchema = described(
  z.strictObject({
    type: z.literal('rgbLed'),
    redPin: pin('Red pin', 'The pin of its red leg, through a resistor.'),
    greenPin: pin('Green pin', 'The pin of its green leg, through a resistor.'),
    bluePin: pin('Blue pin', 'The pin of its blue leg, through a resistor.'),
    wiredTo: wiredTo(
      'The long leg goes to ground on a common-cathode LED, and to the supply on a common-anode one.',
    ),
    brightnessPercent,
    resistorOhms: ledResistor,
  }),
  'RGB LED',
  'A lamp of any colour, with four legs.',
);

export const rgbLed: PartKind<z.output<typeof rgbLedSchema>> = {
  ends: () => [{ role: 'lamp' }],
  record: record('RgbLed', 'A lamp of any colour.', {
    lamp: fields.ownRole('lamp'),
    redPin: fields.pin('the pin of its red leg'),
    greenPin: fields.pin('of its green leg'),
    bluePin: fields.pin('of its blue leg'),
    brightnessPercent: brightnessField,
    wiredTo: wiredToField,
  }),
  tint: (color) => color,
  simulate(part, chip) {
    const meterOn = (name: string): DutyMeter => {
      const pin = chip.pin(name);
      return new DutyMeter(chip, [pin], () => pin.output === (part.wiredTo === 'ground' ? 'high' : 'low'));
    };
    const [red, green, blue] = [meterOn(part.redPin), meterOn(part.greenPin), meterOn(part.bluePin)];
    return { lamps: [() => coloredLamp([red.duty, green.duty, blue.duty])] };
  },
};
