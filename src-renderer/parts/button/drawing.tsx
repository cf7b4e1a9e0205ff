import '@wokwi/elements/dist/esm/pushbutton-element';
import type { ReactNode } from 'react';
import { Caption, type DrawingProps } from '../shared/drawing';
import { KeyButton } from '../shared/key-button';

export function ButtonDrawing({ name, part, view, keys: [key] }: DrawingProps<'button'>): ReactNode {
  const isDown = view.keys[0] ?? false;
  return (
    <>
      <KeyButton of={key} isOn={isDown}>
        {/* Inert, so that it shows what the simulated contact does and not what the mouse does. */}
        <wokwi-pushbutton inert color={part.color} pressed={isDown} />
      </KeyButton>
      <Caption name={name} isActive={isDown} shortcut={key?.shortcut} />
    </>
  );
}
