import '../shared/modules.css';
import '../shared/screens.css';
import './tm1637.css';
import type { ReactNode } from 'react';
import { Caption, type DrawingProps } from '../shared/drawing';
import { SevenSegments } from '../shared/seven-segments';

/** The module has a colon after its second digit, and no points. */
const POINTS = ['', 'M29 12h.1M29 24h.1', '', ''];

export function Tm1637Drawing({ name, view }: DrawingProps<'tm1637'>): ReactNode {
  return (
    <>
      <div className="screen-module tm1637">
        {POINTS.map((point, digit) => (
          <SevenSegments key={digit} segments={view.screen?.columns[digit] ?? 0} point={point} />
        ))}
      </div>
      <Caption name={name} isActive={false} />
    </>
  );
}
