import type { ReactNode } from 'react';
import type { Shape } from '../../src-core/design/shape';

/** What may be typed for a number. Nothing for a field of another kind. */
export function RangeNote({ shape, prefix = '' }: { shape: Shape; prefix?: string }): ReactNode {
  if (shape.kind !== 'number') return null;
  return (
    <span className="range-note">{`${prefix}${shape.min} to ${shape.max} ${shape.unit}`.trimEnd()}</span>
  );
}
