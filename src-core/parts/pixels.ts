import { z } from 'zod';
import { pinNumber } from '../design/boards';
import { described, pin, whole } from '../design/fields';
import * as fields from '../records/field-types';
import { record } from '../records/record-type';
import { coloredLamp } from '../simulator/part-model';
import type { PartKind } from './part-kind';
import { brightnessField, brightnessPercent, numberedEnds } from './wiring';

/** From the WS2812B's data sheet: a 0 is high for 0.25 to 0.55 µs, a 1 for 0.65 to 0.95, and 280 µs low shows it. */
const ZERO_MS = [0.00025, 0.00055];
const ONE_MS = [0.00065, 0.00095];
const SHOW_MS = 0.28;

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
  simulate({ pin: name, count }, chip) {
    const [received, shown] = [new Uint8Array(3 * count), new Uint8Array(3 * count)];
    let [bitCount, changedAt, isHigh] = [0, 0, false];
    const showIfQuiet = (): void => {
      if (isHigh || chip.ms - changedAt < SHOW_MS || bitCount === 0) return;
      shown.set(received.subarray(0, 3 * Math.floor(bitCount / 24)));
      bitCount = 0;
    };
    chip.pin(pinNumber(name)).onChange((output) => {
      showIfQuiet();
      const isWithin = ([least = 0, most = 0]: number[]): boolean =>
        chip.ms - changedAt >= least && chip.ms - changedAt <= most;
      // A pulse of any other length is not counted, which garbles all that follows.
      if (isHigh && (isWithin(ZERO_MS) || isWithin(ONE_MS))) {
        const index = bitCount++ >> 3;
        received[index] = ((received[index] ?? 0) << 1) | Number(isWithin(ONE_MS));
      }
      [changedAt, isHigh] = [chip.ms, output === 'high'];
    });
    return {
      lamps: Array.from({ length: count }, (_, pixel) => () => {
        showIfQuiet();
        const [green = 0, red = 0, blue = 0] = shown.subarray(3 * pixel);
        return coloredLamp([red / 255, green / 255, blue / 255]);
      }),
    };
  },
};
