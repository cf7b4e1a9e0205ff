/** Drags a step or a rule to any list on the screen that holds such things. With Ctrl or Alt held, it is copied. */
import { type DragEvent, type HTMLAttributes, useState } from 'react';
import type { Path } from '../../src-core/base/path';
import type { Shape } from '../../src-core/design/schema/shape';
import { isElsewhere } from '../../src-core/studio/rules/moving';
import type { FieldProps } from '../forms/field-props';
import { dropCopy, move } from './rearranging';

type Side = 'before' | 'after';

let dragged: FieldProps | undefined;

export const dragHandle = (item: FieldProps): HTMLAttributes<HTMLElement> => ({
  draggable: true,
  onDragStart({ dataTransfer, target, currentTarget }) {
    // Selected text in a box can be dragged too.
    if (target !== currentTarget) return;
    dataTransfer.effectAllowed = 'copyMove';
    dataTransfer.setData('application/x-cachesmith-item', item.shape.title);
    dragged = item;
  },
  onDragEnd: () => (dragged = undefined),
});

/** `places` are where an item lands that is dropped on the upper half, and on the lower. `data-drop` marks it. */
export function useDropTarget(
  takes: Shape,
  places: Partial<Record<Side, Path>>,
): HTMLAttributes<HTMLElement> & { 'data-drop'?: Side } {
  const [marked, mark] = useState<Side>();

  function landing(event: DragEvent): { side: Side; land: () => void } | undefined {
    const { top, height } = event.currentTarget.getBoundingClientRect();
    const isAbove = places.before && (!places.after || event.clientY < top + height / 2);
    const side = isAbove ? 'before' : 'after';
    const [item, place] = [dragged, places[side]];
    const isCopy = event.ctrlKey || event.altKey;
    if (item?.shape !== takes || !place || !(isCopy || isElsewhere(item.path, place))) return undefined;
    event.preventDefault();
    event.dataTransfer.dropEffect = isCopy ? 'copy' : 'move';
    return { side, land: () => (isCopy ? dropCopy : move)(item.path, place) };
  }

  return {
    'data-drop': marked,
    onDragEnter: (event) => mark(landing(event)?.side),
    onDragOver: (event) => mark(landing(event)?.side),
    onDragLeave: ({ currentTarget, relatedTarget }) =>
      currentTarget.contains(relatedTarget as Node | null) || mark(undefined),
    onDrop(event) {
      mark(undefined);
      const found = landing(event);
      if (!found) return;
      // The line that was picked up may be gone before it hears that the drag has ended.
      dragged = undefined;
      found.land();
    },
  };
}
