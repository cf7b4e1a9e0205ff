import type { Chip } from '../../../model/chip/chip';
import type { Pin } from '../../../model/chip/pin';
import { Contact } from '../../../model/signals/contact';
import { inTurn, type PartModel } from '../../../model/simulation/part-model';
import { TitanDisplay } from '../shared/titan-display';

const WIDTH = 8;
/** The least times of its data sheet: each half of the clock, the strobe's rest, and the wait before a read. */
const [CLOCK_MS, STROBE_MS, WAIT_MS] = [0.0004, 0.001, 0.001];

/**
 * A TM1638 as the LED&KEY module wires it: digits at even addresses, LEDs at odd ones, keys on line K3.
 * Keys that are all on one line make no ghosts, however many are down.
 */
export function simulateTm1638(
  chip: Chip,
  { data, clock, strobe }: Record<'data' | 'clock' | 'strobe', Pin>,
): PartModel {
  const display = new TitanDisplay(2 * WIDTH);
  let [bitCount, byte, clockedAt, strobedAt] = [0, 0, -Infinity, -Infinity];
  let [isListening, isSending] = [false, false];

  let pressed = 0;
  const keys = Array.from(
    { length: WIDTH },
    (_, key) =>
      new Contact(chip, (isClosed) => (pressed = (pressed & ~(1 << key)) | (Number(isClosed) << key))),
  );

  /** Of the four key bytes, bit 0 of byte i is key i and bit 4 is key i + 4. The output is open drain. */
  function sendKeyBit(): void {
    const [index, bit] = [(bitCount >> 3) - 1, bitCount & 7];
    const isHigh = index < 4 && bit % 4 === 0 && (pressed >> (index + bit)) & 1;
    isSending = true;
    data.hold(isHigh ? undefined : false);
  }

  strobe.onChange((output) => {
    if (isSending) data.hold(undefined);
    isListening = output === 'low' && chip.ms - strobedAt >= STROBE_MS;
    [bitCount, isSending, strobedAt] = [0, false, chip.ms];
    display.begin();
  });
  clock.onChange((output) => {
    if (!isListening) return;
    isListening = chip.ms - clockedAt >= (display.isAskedForKeys && !isSending ? WAIT_MS : CLOCK_MS);
    clockedAt = chip.ms;
    if (!isListening) return;
    if (output === 'low' && display.isAskedForKeys) sendKeyBit();
    if (output !== 'high') return;
    byte = (byte >> 1) | (data.output === 'low' ? 0 : 0x80);
    if (++bitCount % 8 === 0) display.take(byte);
  });

  return {
    keys,
    lamps: keys.map((_, index) => () => ({ level: display.litAt(2 * index + 1) & 1 ? display.level : 0 })),
    screen: () => ({ level: display.level, columns: keys.map((_, index) => display.litAt(2 * index)) }),
    glitch: inTurn(
      () => display.scramble(),
      () => display.reset(),
    ),
    onRestart: (cause) => cause === 'power' && display.reset(),
  };
}
