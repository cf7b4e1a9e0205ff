import { z } from 'zod';
import type { PartKind } from '../../../model/kinds/part-kind';
import { pin } from '../../boards/pin-field';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { described } from '../../../model/schema/fields';
import { DutyMeter } from '../../../model/signals/duty-meter';
import {
  brightnessField,
  brightnessPercent,
  drawnColor,
  ledResistor,
  wiredTo,
  wiredToField,
} from '../shared/fields';

export const ledSchema = described(
  z.strictObject({
    type: z.literal('led'),
    pin: pin(),
    brightnessPercent,
    wiredTo: wiredTo('Either way it needs a resistor in line.'),
    resistorOhms: ledResistor,
    color: drawnColor.default('red'),
  }),
  'LED',
  'A lamp of one colour.',
);

export const led: PartKind<z.output<typeof ledSchema>> = {
  ends: () => [{ role: 'lamp' }],
  record: record('Led', 'A lamp of one colour, which can be dimmed on any pin.', {
    lamp: fields.ownRole('lamp'),
    pin: fields.pin('the pin that drives it'),
    brightnessPercent: brightnessField,
    wiredTo: wiredToField,
  }),
  simulate(part, chip) {
    const pin = chip.pin(part.pin);
    const litWhen = part.wiredTo === 'ground' ? 'high' : 'low';
    const meter = new DutyMeter(chip, [pin], () => pin.output === litWhen);
    return { lamps: [() => ({ level: meter.duty })] };
  },
};
