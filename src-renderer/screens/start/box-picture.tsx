import type { ReactNode } from 'react';
import { sum } from '../../../src-core/base/sum';
import { boardCount } from '../../../src-core/design/box/ring';
import type { Design } from '../../../src-core/design/schema/design';
import { type Glyph, glyphsOf } from './glyphs';

const [WIDTH, HEIGHT] = [280, 130];
const MARGIN = 12;
const GAP = 8;
const WIDEST_ROW = 250;
const MOST_ENLARGED = 1.6;
const LIDS = ['#2f4f46', '#31475e', '#54452f', '#4a3b5a', '#2b5058', '#5a3a38', '#434f2f'];

const widthOf = (row: Glyph[]): number => row.reduce((sum, { width }) => sum + width + GAP, -GAP);
const heightOf = (row: Glyph[]): number => Math.max(...row.map(({ height }) => height));

/** Things of one rank share a row, while there is room. */
function rowsOf(glyphs: Glyph[]): Glyph[][] {
  const rows: Glyph[][] = [];
  for (const glyph of glyphs.toSorted((one, other) => one.rank - other.rank)) {
    const row = rows.at(-1);
    if (row?.[0]?.rank === glyph.rank && widthOf([...row, glyph]) <= WIDEST_ROW) row.push(glyph);
    else rows.push([glyph]);
  }
  return rows;
}

/** A lid with the design's parts on it. A ring of boards has them once for each board. */
export function BoxPicture({ design }: { design: Design }): ReactNode {
  const rows = rowsOf(Array.from({ length: boardCount(design) }, () => glyphsOf(design)).flat());
  const topOf = (index: number): number => sum(rows.slice(0, index).map((row) => heightOf(row) + GAP));
  const height = topOf(rows.length) - GAP;
  const scale = Math.min(
    MOST_ENLARGED,
    (HEIGHT - 2 * MARGIN) / Math.max(1, height),
    (WIDTH - 2 * MARGIN) / Math.max(1, ...rows.map(widthOf)),
  );
  const lid = LIDS[sum([...design.name].map((letter) => letter.charCodeAt(0))) % LIDS.length];
  return (
    <svg
      className="box-picture"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      style={{ background: lid }}
      role="img"
      aria-label={`The parts of ${design.name}`}
    >
      <g transform={`translate(${WIDTH / 2} ${HEIGHT / 2}) scale(${scale}) translate(0 ${-height / 2})`}>
        {rows.map((row, rowIndex) =>
          row.map(({ width, picture }, index) => {
            const x = widthOf(row.slice(0, index)) + GAP + width / 2 - widthOf(row) / 2;
            return (
              <g key={index} transform={`translate(${x} ${topOf(rowIndex) + heightOf(row) / 2})`}>
                {picture}
              </g>
            );
          }),
        )}
      </g>
    </svg>
  );
}
