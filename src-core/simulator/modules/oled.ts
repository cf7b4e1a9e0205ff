import type { Pin } from '../chip/pins';
import type { PartModel } from '../part-model';
import { listenOnI2c } from '../signals/two-wire';

export const OLED_WIDTH = 128;
const PAGES = 8;
const RAM_WIDTH = 132;
const TAKES_A_VALUE = [0x20, 0x81, 0x8d, 0xa8, 0xad, 0xd3, 0xd5, 0xd9, 0xda, 0xdb];

/** An SSD1306 or SH1106 in page addressing mode, which both start in. */
export function simulateOled(data: Pin, clock: Pin, chip: 'ssd1306' | 'sh1106'): PartModel {
  // At power-up its memory holds anything.
  const memory = new Uint8Array(RAM_WIDTH * PAGES).fill(0x55);
  const values = new Map<number, number>();
  let [page, column, isOn, isData] = [0, 0, false, false];
  let awaitingValue: number | undefined;

  function obey(command: number): void {
    if (awaitingValue !== undefined) values.set(awaitingValue, command);
    else if (command < 0x10) column = (column & 0xf0) | command;
    else if (command < 0x20) column = (column & 0x0f) | ((command & 15) << 4);
    else if (command >> 3 === 0xb0 >> 3) page = command & 7;
    else if (command >> 1 === 0xae >> 1) isOn = command === 0xaf;
    awaitingValue = awaitingValue === undefined && TAKES_A_VALUE.includes(command) ? command : undefined;
  }
  listenOnI2c(data, clock, 0x3c, (byte, index) => {
    if (index === 0) isData = byte === 0x40;
    else if (isData) memory[page * RAM_WIDTH + (column++ % RAM_WIDTH)] = byte;
    else obey(byte);
  });

  const [unseenColumns, hasSupply] =
    chip === 'sh1106' ? [2, () => values.get(0xad) !== 0x8a] : [0, () => values.get(0x8d) === 0x14];
  return {
    screen() {
      const isLit = isOn && hasSupply();
      const columns = Array.from({ length: OLED_WIDTH * PAGES }, (_, index) =>
        isLit
          ? (memory[Math.floor(index / OLED_WIDTH) * RAM_WIDTH + (index % OLED_WIDTH) + unseenColumns] ?? 0)
          : 0,
      );
      return { level: isLit ? (values.get(0x81) ?? 0x7f) / 255 : 0, columns };
    },
  };
}
