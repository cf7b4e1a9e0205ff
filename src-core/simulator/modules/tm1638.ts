import type { Chip } from '../chip/chip';
import type { Pin } from '../chip/pins';
import type { PartModel } from '../part-model';
import { Contact } from '../signals/contact';

const WIDTH = 8;
const READ_KEYS = 0x42;
/** The share of each scan that a digit is lit, in sixteenths, for the eight brightness settings. */
const PULSE_WIDTHS = [1, 2, 4, 10, 11, 12, 13, 14];

/** A TM1637 takes the same command. */
export const levelOfControl = (command: number): number =>
  command & 8 ? (PULSE_WIDTHS[command & 7] ?? 0) / 14 : 0;

/** A TM1638 as the LED&KEY module wires it: digits at even addresses, LEDs at odd ones, keys on line K3. */
export function simulateTm1638(
  chip: Chip,
  { data, clock, strobe }: Record<'data' | 'clock' | 'strobe', Pin>,
): PartModel {
  const memory = new Uint8Array(2 * WIDTH);
  let level = 0;
  let address = 0;
  let command: number | undefined;
  let bitCount = 0;
  let byte = 0;

  let pressed = 0;
  const keys = Array.from(
    { length: WIDTH },
    (_, key) =>
      new Contact(chip, (isClosed) => (pressed = (pressed & ~(1 << key)) | (Number(isClosed) << key))),
  );

  function take(received: number): void {
    if (command === undefined) {
      command = received;
      if (command >> 6 === 2) level = levelOfControl(command);
      if (command >> 6 === 3) address = command % memory.length;
    } else if (command >> 6 === 3) {
      memory[address++ % memory.length] = received;
    }
  }

  /** Of the four key bytes, bit 0 of byte i is key i and bit 4 is key i + 4. The output is open drain. */
  function sendKeyBit(): void {
    const [index, bit] = [(bitCount >> 3) - 1, bitCount & 7];
    const isHigh = index < 4 && bit % 4 === 0 && (pressed >> (index + bit)) & 1;
    data.hold(isHigh ? undefined : false);
  }

  strobe.onChange(() => {
    if (command === READ_KEYS) data.hold(undefined);
    command = undefined;
    bitCount = 0;
  });
  clock.onChange((output) => {
    if (strobe.output !== 'low') return;
    if (output === 'low' && command === READ_KEYS) sendKeyBit();
    if (output !== 'high') return;
    byte = (byte >> 1) | (data.output === 'low' ? 0 : 0x80);
    if (++bitCount % 8 === 0) take(byte);
  });

  return {
    keys,
    lamps: keys.map((_, index) => () => ({ level: (memory[2 * index + 1] ?? 0) & 1 ? level : 0 })),
    screen: () => ({ level, columns: keys.map((_, index) => (level > 0 ? (memory[2 * index] ?? 0) : 0)) }),
  };
}
