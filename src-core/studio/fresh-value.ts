/** What "add" puts into a design: worked out from the schema, and as far as can be without a problem. */
import { freePins, pinUses } from '../checks/pins';
import { isContainer, leavesOf } from '../design/path';
import type { Shape, ShapeOf } from '../design/shape';
import { boardIn, namesIn } from './draft';

/** `siblings` are the items that it joins. It names no part or pin that they do, while there are others. */
export function freshValue(shape: Shape, draft: unknown, siblings: readonly unknown[] = []): unknown {
  switch (shape.kind) {
    case 'group':
      return freshGroup(shape, draft, siblings);
    case 'variant':
      return freshValue(Object.values(shape.variants)[0] as Shape, draft);
    case 'list': {
      const items: unknown[] = [];
      while (items.length < Math.max(1, shape.min)) items.push(freshValue(shape.item, draft, items));
      return items;
    }
    case 'named':
      return {};
    case 'part':
      return unusedOf(namesIn(draft, shape.role), siblings) ?? shape.role;
    case 'pin':
      return unusedOf(freePins(boardIn(draft), pinUses(draft)), siblings) ?? 'D2';
    case 'number':
      return shape.default ?? shape.suggested ?? shape.min;
    case 'choice':
      return shape.default ?? shape.suggested ?? Object.keys(shape.labels)[0];
    default:
      return shape.default ?? shape.suggested ?? (shape.kind === 'flag' ? false : '');
  }
}

/** One more for a list. A row of plain numbers, such as a level, goes on from the last. */
export function nextItem(item: Shape, draft: unknown, items: readonly unknown[]): unknown {
  const isNumbers =
    item.kind === 'group' && Object.values(item.fields).every(({ kind }) => kind === 'number');
  return (isNumbers ? items.at(-1) : undefined) ?? freshValue(item, draft, items);
}

function freshGroup(shape: ShapeOf<'group'>, draft: unknown, siblings: readonly unknown[]): unknown {
  const group: Record<string, unknown> = isContainer(shape.suggested) ? { ...shape.suggested } : {};
  for (const [name, field] of Object.entries(shape.fields)) {
    const isRequired = !field.isOptional && field.default === undefined;
    if (isRequired || isSeenOrHeard(field, draft))
      group[name] ??= freshValue(field, draft, [...siblings, group]);
  }
  return group;
}

/** Lamps and tones may be left out, but a new step or signal with neither would do nothing. */
function isSeenOrHeard(field: Shape, draft: unknown): boolean {
  if (field.kind === 'list') return field.item.kind === 'part' && isSeenOrHeard(field.item, draft);
  if (field.kind === 'part') return field.role === 'lamp' && namesIn(draft, 'lamp').length > 0;
  return field.kind === 'number' && field.unit === 'Hz' && namesIn(draft, 'voice').length > 0;
}

function unusedOf(names: readonly string[], siblings: readonly unknown[]): string | undefined {
  const used = new Set(leavesOf(siblings).map(({ value }) => value));
  return names.find((name) => !used.has(name)) ?? names[0];
}
