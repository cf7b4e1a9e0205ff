import type { ReactNode } from 'react';

/** Segments a to g and the point, as bits 0 to 7 light them. */
const SEGMENTS = ['M7 3h12', 'M22 6v9', 'M22 21v9', 'M7 33h12', 'M4 21v9', 'M4 6v9', 'M7 18h12', 'M27 33h.1'];

/** `point` is the path that bit 7 lights, where that is no decimal point. */
export function SevenSegments({ segments, point }: { segments: number; point?: string }): ReactNode {
  return (
    <svg viewBox="-3 -2 34 40" data-segments={segments} aria-hidden>
      {SEGMENTS.map((path, bit) => (
        <path
          key={bit}
          d={bit === 7 ? (point ?? path) : path}
          className={segments & (1 << bit) ? 'lit' : ''}
        />
      ))}
    </svg>
  );
}
