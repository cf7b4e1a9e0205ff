import type { DOMAttributes, PointerEvent } from 'react';

/** Handlers that call `point` from a press of the main button to its release, also outside the element. */
export const followPointer = (point: (event: PointerEvent) => void): DOMAttributes<Element> => ({
  onPointerDown(event) {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    point(event);
  },
  onPointerMove(event) {
    if (event.currentTarget.hasPointerCapture(event.pointerId)) point(event);
  },
});
