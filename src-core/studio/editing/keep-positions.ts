/** A few values stand for a position in a list. They follow when its items are moved or removed. */
import { ownValue } from '../../base/own-value';
import { formatPath, type Path, valueAt } from '../../base/path';
import { PUZZLE_KINDS } from '../../catalog/puzzles/list';
import type { PuzzleKind } from '../../model/kinds/puzzle-kind';
import type { Edit } from '../../model/schema/problem';

/** To be applied before `edits`, while every path still has its meaning. */
export function positionEdits(draft: unknown, edits: readonly Edit[]): Edit[] {
  const indexesOf = (list: Path): number[] => {
    const items = valueAt(draft, list);
    return Array.isArray(items) ? [...items.keys()] : [];
  };
  const orderOf = (list: Path): number[] => edits.reduce(reorder(list), indexesOf(list));

  /** `lost` is what goes when the item that the number at `path` stands for has gone. */
  const follow = (path: Path, number: unknown, list: Path, lost: Path[]): Edit[] => {
    if (typeof number !== 'number' || !indexesOf(list).includes(number - 1)) return [];
    const moved = orderOf(list).indexOf(number - 1) + 1;
    if (moved === 0) return lost.map((gone) => ({ path: gone, value: undefined }));
    return moved === number ? [] : [{ path, value: moved }];
  };

  const taughtStage = (): Edit[] => {
    const [key, number] = [
      ['owner', 'teachKey'],
      ['owner', 'teaches'],
    ];
    if (valueAt(draft, key) === undefined) return [];
    return follow(number, valueAt(draft, number) ?? 1, ['stages'], [key, number]);
  };

  const inStages = indexesOf(['stages']).flatMap((index) => {
    const path = ['stages', index];
    const stage = valueAt(draft, path);
    const kind = ownValue<PuzzleKind>(PUZZLE_KINDS, String(valueAt(stage, ['puzzle'])));
    return (
      kind?.keepPositions?.({
        stage,
        path,
        before: indexesOf,
        after: orderOf,
        follow: (number, list) => follow(number, valueAt(draft, number), list, [number]),
      }) ?? []
    );
  });
  return [...taughtStage(), ...inStages];
}

const NEW_ITEM = -1;

/** What an edit does to `order`, which holds the index that each item of the list had at first. */
const reorder =
  (list: Path) =>
  (order: number[], edit: Edit): number[] => {
    const index = edit.path.at(-1);
    if (typeof index !== 'number' || formatPath(edit.path.slice(0, -1)) !== formatPath(list)) return order;
    if ('insert' in edit || 'copyOf' in edit) return order.toSpliced(index, 0, NEW_ITEM);
    if ('value' in edit && edit.value === undefined) return order.toSpliced(index, 1);
    if (!('swapWith' in edit)) return order;
    const [one, other] = [order[index], order[edit.swapWith]];
    return one === undefined || other === undefined
      ? order
      : order.with(index, other).with(edit.swapWith, one);
  };
