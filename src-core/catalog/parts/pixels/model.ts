import type { Chip } from '../../../model/chip/chip';
import type { Pin } from '../../../model/chip/pin';
import { coloredLamp, inTurn, type PartModel } from '../../../model/simulation/part-model';

/** What the data sheets of old and new WS2812Bs all allow for the high time of each bit, and for the low time. */
const ZERO_MS = [0.00025, 0.00038];
const ONE_MS = [0.00065, 0.00095];
const LEAST_LOW_MS = 0.00058;
/** Old pixels may end a picture after 5 µs of quiet, and new ones need 280. Anything between suits only some. */
const [MOST_GAP_MS, SHOW_MS] = [0.005, 0.28];

/** A strip that is as hard to please as the oldest and the newest WS2812 together. */
export function simulatePixels(chip: Chip, pin: Pin, count: number): PartModel {
  const [received, shown] = [new Uint8Array(3 * count), new Uint8Array(3 * count)];
  let [bitCount, changedAt, isHigh] = [0, -Infinity, false];
  function show(): void {
    shown.set(received.subarray(0, 3 * Math.floor(bitCount / 24)));
    bitCount = 0;
  }
  pin.onChange((output) => {
    if (isHigh === (output === 'high')) return;
    const ms = chip.ms - changedAt;
    const isWithin = ([least = 0, most = 0]: number[]): boolean => ms >= least && ms <= most;
    if (!isHigh && ms > MOST_GAP_MS) show();
    // A pulse of any other length is not counted, and one that comes too soon swallows the last. Both garble the rest.
    if (!isHigh && ms < LEAST_LOW_MS && bitCount > 0) bitCount--;
    if (isHigh && (isWithin(ZERO_MS) || isWithin(ONE_MS))) {
      const index = bitCount++ >> 3;
      received[index] = ((received[index] ?? 0) << 1) | Number(isWithin(ONE_MS));
    }
    [changedAt, isHigh] = [chip.ms, !isHigh];
  });
  function showIfQuiet(): void {
    if (!isHigh && bitCount > 0 && chip.ms - changedAt >= SHOW_MS) show();
  }
  function fill(level: number): void {
    showIfQuiet();
    shown.fill(level);
  }
  return {
    lamps: Array.from({ length: count }, (_, pixel) => () => {
      showIfQuiet();
      const [green = 0, red = 0, blue = 0] = shown.subarray(3 * pixel);
      return coloredLamp([red / 255, green / 255, blue / 255]);
    }),
    glitch: inTurn(
      () => fill(0xff),
      () => fill(0),
    ),
    onRestart: (cause) => cause === 'power' && fill(0),
  };
}
