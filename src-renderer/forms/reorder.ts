import { type DragEvent, type HTMLAttributes, useState } from 'react';

export interface Reorder {
  /** For what the item is picked up by. */
  handle: (index: number) => HTMLAttributes<HTMLElement>;
  /** For the item as a whole. `data-drop` says on which side of it the dragged one would land. */
  target: (index: number) => HTMLAttributes<HTMLElement> & { 'data-drop'?: 'before' | 'after' };
}

/** Dragging within one list. A list around it or inside it has a drag of its own, and ignores this one. */
export function useReorder(move: (from: number, to: number) => void): Reorder {
  const [drag, setDrag] = useState<{ from: number; over: number }>();
  const hover = (event: DragEvent, over: number): void => {
    if (!drag) return;
    event.preventDefault();
    if (over !== drag.over) setDrag({ ...drag, over });
  };
  return {
    handle: (index) => ({
      draggable: true,
      onDragStart({ dataTransfer }) {
        dataTransfer.effectAllowed = 'move';
        dataTransfer.setData('application/x-cachesmith-item', String(index));
        setDrag({ from: index, over: index });
      },
      onDragEnd: () => setDrag(undefined),
    }),
    target: (index) => ({
      'data-drop':
        drag?.over !== index || drag.from === index ? undefined : index < drag.from ? 'before' : 'after',
      onDragEnter: (event) => hover(event, index),
      onDragOver: (event) => hover(event, index),
      onDrop(event) {
        if (!drag) return;
        event.preventDefault();
        setDrag(undefined);
        move(drag.from, index);
      },
    }),
  };
}
