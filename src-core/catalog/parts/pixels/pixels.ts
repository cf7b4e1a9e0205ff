import { z } from 'zod';
import type { PartKind } from '../../../model/kinds/part-kind';
import { pin } from '../../boards/pin-field';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { described, whole } from '../../../model/schema/fields';
import { brightnessField, brightnessPercent, numberedEnds } from '../shared/fields';
import { simulatePixels } from './model';

export const pixelsSchema = described(
  z.strictObject({
    type: z.literal('pixels'),
    pin: pin('Data pin (DIN)', 'Through 330 Ω.'),
    count: whole('Pixels', 'They are called like strip.1, from the board outward.', 1, 60).default(8),
    brightnessPercent: brightnessPercent.unwrap().default(25),
  }),
  'Pixels',
  'A strip or ring of WS2812B lamps, each of any colour.',
);

export const pixels: PartKind<z.output<typeof pixelsSchema>> = {
  ends: ({ count }) => numberedEnds('lamp', '', count),
  record: record('Pixels', 'A strip of WS2812B pixels.', {
    firstLamp: { ...fields.ownRole('lamp', '1'), about: 'the name of its first pixel' },
    pin: fields.pin('DIN'),
    count: fields.number(1, 'how many there are'),
    brightnessPercent: brightnessField,
  }),
  tint: (color) => color,
  simulate: (part, chip) => simulatePixels(chip, chip.pin(part.pin), part.count),
};
