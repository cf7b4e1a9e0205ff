import type { Chip } from '../../../model/chip/chip';
import { I2C_400_KHZ, listenOnI2c, type TwoWires } from '../../../model/signals/two-wire';
import { inTurn, type PartModel } from '../../../model/simulation/part-model';

export const OLED_WIDTH = 128;
const PAGES = 8;
const RAM_WIDTH = 132;
const [MODE, CONTRAST, PUMP, ROWS, CONVERTER, OFFSET, ROW_PINS] = [0x20, 0x81, 0x8d, 0xa8, 0xad, 0xd3, 0xda];
const [SCROLL, START_LINE, MIRROR, ALL_LIT, INVERSE, DISPLAY, FLIP] = [
  0x2e, 0x40, 0xa0, 0xa4, 0xa6, 0xae, 0xc0,
];
const PAGE_MODE = 2;

/** How many values follow a command. */
const ON_BOTH = { [CONTRAST]: 1, [ROWS]: 1, [OFFSET]: 1, [ROW_PINS]: 1, 0xd5: 1, 0xd9: 1, 0xdb: 1 };
const VALUE_COUNTS: Record<OledBuild['chip'], Record<number, number>> = {
  ssd1306: { ...ON_BOTH, [MODE]: 1, [PUMP]: 1, 0x21: 2, 0x22: 2, 0x23: 1, 0x26: 6, 0x27: 6, 0xd6: 1 },
  sh1106: { ...ON_BOTH, [CONVERTER]: 1 },
};
/** Commands that carry their value in these low bits. */
const OWN_BITS = [
  [START_LINE, 63],
  [FLIP, 15],
  ...[SCROLL, MIRROR, ALL_LIT, INVERSE, DISPLAY].map((command) => [command, 1]),
] as [command: number, bits: number][];
/** Any other setting is 0. */
const AT_RESET = { [MODE]: PAGE_MODE, [CONTRAST]: 0x7f, [ROWS]: 63, [CONVERTER]: 0x8b, [ROW_PINS]: 0x12 };

export interface OledBuild {
  chip: 'ssd1306' | 'sh1106';
  address?: number;
  sendsNoAck?: boolean;
}

/** An SSD1306 or SH1106, on a module whose pins are at the top. */
export function simulateOled(chip: Chip, wires: TwoWires, build: OledBuild): PartModel {
  const memory = new Uint8Array(RAM_WIDTH * PAGES);
  let settings: Record<number, number>;
  let [page, column, isData, lastCommand, valuesDue] = [0, 0, false, 0, 0];
  const setting = (command: number): number => settings[command] ?? 0;

  function reset(): void {
    // At power-up its memory holds anything.
    memory.fill(0x55);
    settings = { ...AT_RESET };
    page = column = valuesDue = 0;
  }
  function obey(command: number): void {
    if (valuesDue > 0) {
      valuesDue--;
      settings[lastCommand] = command;
      return;
    }
    [lastCommand, valuesDue] = [command, VALUE_COUNTS[build.chip][command] ?? 0];
    const own = OWN_BITS.find(([base, bits]) => (command & ~bits) === base);
    if (own) settings[own[0]] = command & own[1];
    else if (setting(MODE) !== PAGE_MODE) return;
    else if (command < 0x10) column = (column & 0xf0) | command;
    else if (command < 0x20) column = (column & 0x0f) | ((command & 15) << 4);
    else if (command >> 3 === 0xb0 >> 3) page = command & 7;
  }
  reset();
  const bus = listenOnI2c(chip, wires, {
    address: build.address ?? 0x3c,
    limits: I2C_400_KHZ,
    sendsNoAck: build.sendsNoAck,
    write(byte, index) {
      if (index === 0) isData = byte === 0x40;
      else if (isData) memory[page * RAM_WIDTH + (column++ % RAM_WIDTH)] = byte;
      else obey(byte);
    },
  });

  const isSh1106 = build.chip === 'sh1106';
  function picture(): number[] {
    const hasRowsInOrder =
      setting(FLIP) >= 8 && setting(ROWS) === 63 && setting(ROW_PINS) === 0x12 && !setting(OFFSET);
    const isScrolling = !isSh1106 && setting(SCROLL);
    const isInPlace = hasRowsInOrder && setting(MIRROR) && !setting(START_LINE) && !isScrolling;
    const [added, flipped] = [setting(ALL_LIT) * 0xff, setting(INVERSE) * 0xff];
    const columns = Array.from({ length: OLED_WIDTH * PAGES }, (_, index) => {
      const at = Math.floor(index / OLED_WIDTH) * RAM_WIDTH + (index % OLED_WIDTH) + (isSh1106 ? 2 : 0);
      return ((memory[at] ?? 0) ^ flipped) | added;
    });
    // There are many ways to be out of place, and one stands for them all.
    return isInPlace ? columns : columns.reverse();
  }
  const stray = (...commands: number[]): void => commands.forEach(obey);
  return {
    screen() {
      const isLit = setting(DISPLAY) && (isSh1106 ? setting(CONVERTER) === 0x8b : setting(PUMP) === 0x14);
      if (!isLit) return { level: 0, columns: Array<number>(OLED_WIDTH * PAGES).fill(0) };
      return { level: setting(CONTRAST) / 255, columns: picture() };
    },
    glitch: inTurn(
      () => stray(ALL_LIT + 1, INVERSE + 1, DISPLAY + 1),
      reset,
      () => stray(START_LINE + 9, MIRROR, FLIP, SCROLL + 1, MODE, 0, OFFSET, 5, ROWS, 31, CONTRAST),
      () => {
        memory.fill(0x33);
        stray(DISPLAY);
        if (!build.sendsNoAck) bus.hang();
      },
    ),
    onRestart: (cause) => cause === 'power' && reset(),
  };
}
