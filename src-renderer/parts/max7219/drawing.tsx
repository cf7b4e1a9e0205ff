import '../shared/modules.css';
import './max7219.css';
import type { ReactNode } from 'react';
import { MATRIX_SIDE } from '../../../src-core/catalog/parts/max7219/model';
import { Caption, type DrawingProps } from '../shared/drawing';

const ROWS = [...Array(MATRIX_SIDE).keys()];

export function Max7219Drawing({ name, part, view }: DrawingProps<'max7219'>): ReactNode {
  const width = MATRIX_SIDE * part.modules;
  const columns = Array.from({ length: width }, (_, column) => view.screen?.columns[column] ?? 0);
  // A line of no length with round ends is a dot, so two paths draw them all.
  const dots = (isLit: boolean): string =>
    columns
      .flatMap((bits, x) => ROWS.filter((y) => Boolean(bits & (1 << y)) === isLit).map((y) => `M${x} ${y}h0`))
      .join('');
  const spotsOn = view.lamps.filter(({ level }) => level > 0).length;
  return (
    <>
      <svg
        className="max7219"
        viewBox={`-0.75 -0.75 ${width + 0.5} ${MATRIX_SIDE + 0.5}`}
        width={20 * width}
        aria-hidden
      >
        <path d={dots(false)} />
        <path d={dots(true)} className="lit" />
      </svg>
      <Caption name={name} isActive={false}>
        {part.spots.length > 0 && `${spotsOn} of ${part.spots.length} on`}
      </Caption>
    </>
  );
}
