/** Questions about a draft: a design as its text has it, which may not pass the schema. */
import type { Role } from '../design/fields';
import { isContainer, valueAt } from '../design/path';
import { namesFor } from '../design/roles';
import { type Design, designShape } from '../design/schema';
import { resolveVariant, type Shape, shapeAt } from '../design/shape';
import { BOARDS } from '../design/boards';
import { type Part, partSchema } from '../parts/kinds';

const partShape = shapeAt(designShape, {}, ['parts', '']) as Shape;

export function partsIn(draft: unknown): Record<string, unknown> {
  const parts = valueAt(draft, ['parts']);
  return isContainer(parts) ? parts : {};
}

/** A part with a bad value still plays its role, so that one mistake does not empty every list of parts. */
export function namesIn(draft: unknown, role: Role): string[] {
  const known = Object.entries(partsIn(draft))
    .filter(([, part]) => resolveVariant(partShape, part).kind === 'group')
    .map(([name, part]): [string, Part] => [name, partSchema.safeParse(part).data ?? (part as Part)]);
  return known.flatMap(([name, part]) => namesFor({ [name]: withLists(part) }, role));
}

/** A matrix counts its lamps by its spots, which a draft may leave out or have wrong. */
const withLists = (part: Part): Part =>
  part.type === 'max7219' && !Array.isArray(part.spots) ? { ...part, spots: [] } : part;

/** The type of the part that has this name or end. */
export const typeIn = (draft: unknown, end: string): string =>
  String(valueAt(draft, ['parts', end.split('.')[0] ?? '', 'type']));

export function boardIn(draft: unknown): Design['board'] {
  const board = String(valueAt(draft, ['board']));
  return Object.hasOwn(BOARDS, board) ? (board as Design['board']) : 'uno';
}
