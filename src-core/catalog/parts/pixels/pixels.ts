import type { z } from 'zod';
import { currentInWords } from '../../../base/power-wording';
import { BOARD_5V, type Circuit, GROUND, one } from '../../../model/circuits/circuit';
import { RESERVOIR, resistor } from '../../../model/circuits/components';
import { onTop } from '../../../model/hardware/cutout';
import type { PartKind } from '../../../model/kinds/part-kind';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { schemaOfPart, whole } from '../../../model/schema/fields';
import { pin } from '../../boards/pin-field';
import { colorsOf } from '../shared/currents';
import { brightnessField, brightnessPercent, numberedEnds } from '../shared/fields';
import { simulatePixels } from './model';

const schema = schemaOfPart('pixels', 'Pixels', 'A strip or ring of WS2812B lamps, each of any colour.', {
  pin: pin('Data pin (DIN)', 'Through 330 Ω.'),
  count: whole('Pixels', 'They are called like strip.1, from the board outward.', 1, 60).default(8),
  brightnessPercent: brightnessPercent.unwrap().default(25),
});

type Pixels = z.output<typeof schema>;

/** At full white. */
const PIXEL_MA = 60;
const DARK_PIXEL_MA = 1;

/** A strip of 60 pixels to the metre, cut into rows that fit a lid. */
const PIXEL_PITCH = 17;
const PIXELS_IN_ROW = 10;

const circuit = ({ pin, count, brightnessPercent }: Pixels): Circuit => ({
  what: count > 1 ? `${count} pixels` : 'pixel',
  legs: [
    { name: 'DIN', pin, through: [resistor(330)] },
    { name: '5V', rail: BOARD_5V, branch: { component: RESERVOIR, rail: GROUND } },
    { name: 'GND', rail: GROUND },
  ],
  buy: [one(`WS2812B strip or ring, 5 V, ${count} long`)],
  notes: [
    'The arrows on a strip of pixels point away from the board. Put its resistor and capacitor close to the first pixel.',
  ],
  drawMa: count * (DARK_PIXEL_MA + (PIXEL_MA * brightnessPercent) / 100),
  isModule: true,
});

export const pixels: PartKind<Pixels> = {
  schema,
  group: 'Lights, sound',
  ends: ({ count }) => numberedEnds('lamp', '', count),
  record: record('Pixels', 'A strip of WS2812B pixels.', {
    firstLamp: { ...fields.ownRole('lamp', '1'), about: 'the name of its first pixel' },
    pin: fields.pin('DIN'),
    count: fields.number(1, 'how many there are'),
    brightnessPercent: brightnessField,
  }),
  tint: (color) => color,
  looksLike: 'strip',
  simulate: (part, chip) => simulatePixels(chip, chip.pin(part.pin), part.count),
  circuit,
  current: ({ count }) => ({
    ma: (view) => count * DARK_PIXEL_MA + (PIXEL_MA / 3) * colorsOf(view),
    assumption: `A pixel takes ${currentInWords(DARK_PIXEL_MA)} when dark, and ${currentInWords(PIXEL_MA)} more at full white.`,
  }),
  cutout: ({ count }) =>
    onTop(PIXEL_PITCH * Math.min(count, PIXELS_IN_ROW), 10 * Math.ceil(count / PIXELS_IN_ROW), 5),
};
