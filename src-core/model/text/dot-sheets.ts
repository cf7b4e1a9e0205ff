export const DOT_FONT_WIDTH = 5;

/** It names its characters, then draws them side by side. */
export type Sheet = [characters: string, drawing: string];

/** Columns from the left, each with its top dot in bit 0. */
export const readSheets = (...sheets: Sheet[]): Map<string, number[]> =>
  new Map(
    sheets.flatMap(([characters, drawing]) => {
      const rows = drawing.split('\n').map((row) => row.trim().split(' '));
      return [...characters].map((character, index): [string, number[]] => [
        character,
        Array.from({ length: DOT_FONT_WIDTH }, (_, x) =>
          rows.reduce((dots, row, y) => dots | (Number(row[index]?.[x] === '#') << y), 0),
        ),
      ]);
    }),
  );
