import type { Chip } from '../../../model/chip/chip';
import { I2C_100_KHZ, listenOnI2c, type TwoWires } from '../../../model/signals/two-wire';
import { inTurn, type PartModel } from '../../../model/simulation/part-model';
import type { Hd44780 } from '../shared/hd44780';

/** Which of the PCF8574's outputs goes to each leg of the LCD. D5 to D7 follow D4. */
export interface BackpackWiring {
  rs: number;
  /** Absent where that leg is tied to ground. */
  rw?: number;
  enable: number;
  d4: number;
  light: number;
  /** What switches the light. A `pnp` is on while its pin is low, and only an `npn` drags a high pin down. */
  transistor: 'npn' | 'pnp' | 'fet';
}

export const BACKPACKS = {
  usual: { rs: 0, rw: 1, enable: 2, light: 3, d4: 4, transistor: 'npn' },
  mjkdz: { d4: 0, enable: 4, rw: 5, rs: 6, light: 7, transistor: 'pnp' },
  lcdxio: { d4: 0, rs: 4, rw: 5, enable: 6, light: 7, transistor: 'pnp' },
} satisfies Record<string, BackpackWiring>;

/** An LCD behind a PCF8574, whose outputs start high and are then only weakly so. */
export function simulateBackpack(
  chip: Chip,
  wires: TwoWires,
  screen: Hd44780,
  { address, ...wiring }: BackpackWiring & { address: number },
): PartModel {
  let outputs = 0xff;
  const isHigh = (pin: number | undefined): boolean => pin !== undefined && Boolean((outputs >> pin) & 1);
  // RS and RW must be there before E rises.
  let [isData, isReading] = [true, isHigh(wiring.rw)];

  const bus = listenOnI2c(chip, wires, {
    address,
    limits: I2C_100_KHZ,
    write(byte) {
      if (!isHigh(wiring.enable)) [isData, isReading] = [isHigh(wiring.rs), isHigh(wiring.rw)];
      else if (!((byte >> wiring.enable) & 1)) {
        if (isReading) screen.endRead(isData);
        else screen.clock((outputs >> wiring.d4) & 15, isData);
      }
      outputs = byte;
    },
    read() {
      const lowByScreen = isHigh(wiring.enable) && isReading ? ~screen.nibbleRead(isData) & 15 : 0;
      return outputs & ~(lowByScreen << wiring.d4) & ~(Number(wiring.transistor === 'npn') << wiring.light);
    },
  });

  function reset(): void {
    [outputs, isData, isReading] = [0xff, true, wiring.rw !== undefined];
    screen.reset();
  }
  function scramble(): void {
    screen.scramble();
    outputs ^= 1 << wiring.light;
  }
  return {
    screen: () => ({
      level: Number(isHigh(wiring.light) !== (wiring.transistor === 'pnp')),
      columns: [],
      lines: screen.lines,
    }),
    glitch: inTurn(scramble, reset, () => (screen.blank(), bus.hang())),
    onRestart: (cause) => cause === 'power' && reset(),
  };
}
