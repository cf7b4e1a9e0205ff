import '@wokwi/elements/dist/esm/led-element';
import type { CSSProperties, ReactNode } from 'react';
import { Caption, type DrawingProps } from '../shared/drawing';

export function LedDrawing({ name, part, view }: DrawingProps<'led'>): ReactNode {
  const level = view.lamps[0]?.level ?? 0;
  // The eye sees a lamp at a quarter of its power as about half as bright.
  const glow = { '--glow': part.color, '--glow-strength': Math.sqrt(level) } as CSSProperties;
  return (
    <>
      <div className="part-glow" style={glow}>
        <wokwi-led color={part.color} value={level > 0} brightness={level} />
      </div>
      <Caption name={name} isActive={level > 0}>
        {level > 0 ? 'on' : 'off'}
      </Caption>
    </>
  );
}
