import '@wokwi/elements/dist/esm/pushbutton-element';
import type { ReactNode } from 'react';
import { Caption, type DrawingProps, holdsKey } from './drawing';

export function ButtonDrawing({ name, part, view, shortcut }: DrawingProps<'button'>): ReactNode {
  const isDown = view.keys[0] ?? false;
  return (
    <>
      <button
        className="part-key"
        aria-label={name}
        aria-pressed={isDown}
        aria-keyshortcuts={shortcut}
        {...holdsKey(name)}
      >
        {/* Inert, so that it shows what the simulated contact does and not what the mouse does. */}
        <wokwi-pushbutton inert color={part.color} pressed={isDown} />
      </button>
      <Caption name={name} isActive={isDown}>
        {shortcut && <kbd>{shortcut}</kbd>}
      </Caption>
    </>
  );
}
