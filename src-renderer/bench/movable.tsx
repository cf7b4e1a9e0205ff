import { type KeyboardEvent, type PointerEvent, type ReactNode, useEffect, useRef, useState } from 'react';

/** A shorter drag is a click. */
const LEAST_DRAG_PX = 3;

export interface Drag {
  x: number;
  y: number;
}

interface Props {
  label: string;
  isChosen: boolean;
  onFocus: () => void;
  onBlur: () => void;
  /** `centre` is where its middle was let go, in the window. */
  onDrop: (centre: Drag, event: PointerEvent) => void;
  onKeyDown: (event: KeyboardEvent) => void;
  children: ReactNode;
}

/** A handle around a drawing, which follows the pointer until it is let go. */
export function Movable({ label, isChosen, onDrop, children, ...listeners }: Props): ReactNode {
  const handle = useRef<HTMLDivElement>(null);
  const [drag, setDrag] = useState<{ from: Drag; by: Drag }>();
  // Going onto the lid or off it makes a new element, and the keyboard must go along.
  useEffect(() => {
    if (isChosen && document.activeElement === document.body) handle.current?.focus();
  }, [isChosen]);

  return (
    <div
      ref={handle}
      className="movable"
      role="button"
      tabIndex={0}
      aria-label={label}
      style={drag && { translate: `${drag.by.x}px ${drag.by.y}px` }}
      {...listeners}
      onPointerDown={({ button, currentTarget, pointerId, clientX: x, clientY: y }) => {
        if (button !== 0) return;
        currentTarget.setPointerCapture(pointerId);
        setDrag({ from: { x, y }, by: { x: 0, y: 0 } });
      }}
      onPointerMove={({ clientX, clientY }) =>
        drag && setDrag({ ...drag, by: { x: clientX - drag.from.x, y: clientY - drag.from.y } })
      }
      onPointerUp={(event) => {
        if (!drag) return;
        const by = { x: event.clientX - drag.from.x, y: event.clientY - drag.from.y };
        // Measured at rest, since the last move may not have been drawn yet.
        event.currentTarget.style.translate = '';
        const { x, y, width, height } = event.currentTarget.getBoundingClientRect();
        if (Math.hypot(by.x, by.y) >= LEAST_DRAG_PX)
          onDrop({ x: x + width / 2 + by.x, y: y + height / 2 + by.y }, event);
      }}
      onLostPointerCapture={() => setDrag(undefined)}
    >
      <div inert>{children}</div>
    </div>
  );
}
