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
  return namesFor(Object.fromEntries(known), role);
}

export function boardIn(draft: unknown): Design['board'] {
  const board = String(valueAt(draft, ['board']));
  return Object.hasOwn(BOARDS, board) ? (board as Design['board']) : 'uno';
}
