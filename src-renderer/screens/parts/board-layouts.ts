import type { Design } from '../../../src-core/design/schema/design';

type Headers = Record<'left' | 'right', string[]>;

const row = (names: string): string[] => names.split(' ');

/** Each board's two headers from the top, with its USB or programming end up. `-` is a gap. */
export const BOARD_LAYOUTS: Record<Design['board'], Headers> = {
  uno: {
    left: row('- - 3V3 5V GND GND VIN - A0 A1 A2 A3 A4 A5'),
    right: row('D13 D12 D11 D10 D9 D8 D7 D6 D5 D4 D3 D2 D1 D0'),
  },
  nano: {
    left: row('D13 3V3 REF A0 A1 A2 A3 A4 A5 A6 A7 5V RST GND VIN'),
    right: row('D12 D11 D10 D9 D8 D7 D6 D5 D4 D3 D2 GND RST D0 D1'),
  },
  // A4 to A7 are not on its edges, and makers put them in different places.
  proMini: {
    left: row('D1 D0 RST GND D2 D3 D4 D5 D6 D7 D8 D9 - A6 A7'),
    right: row('RAW GND RST VCC A3 A2 A1 A0 D13 D12 D11 D10 - A4 A5'),
  },
};
