import type { Chip } from '../../../model/chip/chip';
import { listenOnTwoWires, type TwoWires } from '../../../model/signals/two-wire';
import { inTurn, type PartModel } from '../../../model/simulation/part-model';
import { TitanDisplay } from '../shared/titan-display';

export const TM1637_DIGITS = 4;
/** Many modules have 10 nF on each lead, which their 10 kΩ take this long to lift. */
const RISE_MS = 0.1;

const reversed = (byte: number): number =>
  parseInt([...byte.toString(2).padStart(8, '0')].reverse().join(''), 2);

export function simulateTm1637(chip: Chip, wires: TwoWires): PartModel {
  const display = new TitanDisplay(6);
  const bus = listenOnTwoWires(chip, wires, {
    limits: { lowMs: RISE_MS, highMs: RISE_MS },
    begin: () => display.begin(),
    take(highBitFirst) {
      display.take(reversed(highBitFirst));
      return true;
    },
  });
  return {
    screen: () => ({
      level: display.level,
      columns: Array.from({ length: TM1637_DIGITS }, (_, digit) => display.litAt(digit)),
    }),
    glitch: inTurn(
      () => display.scramble(),
      () => (display.reset(), bus.hang()),
    ),
    onRestart: (cause) => cause === 'power' && display.reset(),
  };
}
