/** The dots of an LCD's ROM, with those that the box gives it in place of all beyond ASCII. */
import { fontA00 } from '@wokwi/elements/dist/esm/lcd1602-font-a00';
import { UNREADABLE } from '../../../src-core/catalog/parts/shared/hd44780';
import { DOT_FONT } from '../../../src-core/model/text/dot-font';
import { codeOf, LETTERS } from '../../../src-core/model/text/letters';

const ROWS = 8;
const FULL_BLOCK = 0xff;

/** Eight rows for each code, with the left dot in bit 0. */
export const LCD_FONT = Uint8Array.from(fontA00);
for (const character of `°${LETTERS}`) {
  const columns = DOT_FONT.get(character) ?? [];
  const rows = Array.from({ length: ROWS }, (_, y) =>
    columns.reduce((row, dots, x) => row | (((dots >> y) & 1) << x), 0),
  );
  LCD_FONT.set(rows, codeOf(character) * ROWS);
}

export const inLcdFont = (text: string): string =>
  String.fromCharCode(
    ...[...text].map((character) => (character === UNREADABLE ? FULL_BLOCK : codeOf(character))),
  );
