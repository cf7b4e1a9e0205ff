/** Questions about a draft: a design as its text has it, which may not pass the schema. */
import { isContainer, valueAt } from '../../base/path';
import { BOARD_NAMES, type BoardName, DEFAULT_BOARD } from '../../catalog/boards/list';
import { type Part, partSchema } from '../../catalog/parts/list';
import { pixelsSchema } from '../../catalog/parts/pixels/pixels';
import { namesFor } from '../../catalog/parts/roles';
import type { Role } from '../../model/schema/fields';
import { designShape } from './design';
import { resolveVariant, type Shape, shapeAt } from './shape';

const partShape = shapeAt(designShape, {}, ['parts', '']) as Shape;

export function partsIn(draft: unknown): Record<string, unknown> {
  const parts = valueAt(draft, ['parts']);
  return isContainer(parts) ? parts : {};
}

export function unusedName(draft: unknown, word: string): string {
  for (let count = 1; ; count++) {
    const name = count === 1 ? word : `${word} ${count}`;
    if (!Object.hasOwn(partsIn(draft), name)) return name;
  }
}

/** A part with a bad value still plays its role, so that one mistake does not empty every list of parts. */
export function namesIn(draft: unknown, role: Role): string[] {
  const known = Object.entries(partsIn(draft))
    .filter(([, part]) => resolveVariant(partShape, part).kind === 'group')
    .map(([name, part]): [string, Part] => [name, partSchema.safeParse(part).data ?? (part as Part)]);
  return known.flatMap(([name, part]) => namesFor({ [name]: withCounts(part) }, role));
}

/** Some parts count their ends by fields that a draft may leave out or have wrong. */
function withCounts(part: Part): Part {
  const listed = <Item>(items: Item[]): Item[] => (Array.isArray(items) ? items : []);
  if (part.type === 'max7219') return { ...part, spots: listed(part.spots) };
  if (part.type === 'pixels')
    return { ...part, count: pixelsSchema.shape.count.safeParse(part.count).data ?? 0 };
  if (part.type !== 'keypad') return part;
  const labels = typeof part.labels === 'string' ? part.labels : undefined;
  return { ...part, labels, rowPins: listed(part.rowPins), columnPins: listed(part.columnPins) };
}

/** The type of the part that has this name or end. */
export const typeIn = (draft: unknown, end: string): string =>
  String(valueAt(draft, ['parts', end.split('.')[0] ?? '', 'type']));

export function boardIn(draft: unknown): BoardName {
  return BOARD_NAMES.find((name) => name === valueAt(draft, ['board'])) ?? DEFAULT_BOARD;
}
