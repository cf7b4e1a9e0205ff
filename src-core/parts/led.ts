import { z } from 'zod';
import { pinNumber } from '../design/boards';
import { described, pin } from '../design/fields';
import * as fields from '../records/field-types';
import { record } from '../records/record-type';
import { DutyMeter } from '../simulator/signals/duty-meter';
import type { PartKind } from './part-kind';
import { brightnessField, brightnessPercent, drawnColor, ledResistor, wiredTo, wiredToField } from './wiring';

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
    const pin = chip.pin(pinNumber(part.pin));
    const litWhen = part.wiredTo === 'ground' ? 'high' : 'low';
    const meter = new DutyMeter(chip, [pin], () => pin.output === litWhen);
    return { lamps: [() => ({ level: meter.duty })] };
  },
};
