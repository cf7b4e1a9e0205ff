/** Which fields and choices a form offers, by the schema's hints. */
import { type Path, valueAt } from '../../base/path';
import { designShape } from '../../design/schema/design';
import { kindIn, namesIn, partsIn } from '../../design/schema/draft';
import { shapeAt, type ShapeOf } from '../../design/schema/shape';
import type { PartKind } from '../../model/kinds/part-kind';
import type { Condition } from '../../model/schema/form-hints';

export function applies(draft: unknown, path: Path): boolean {
  const conditions = shapeAt(designShape, draft, path)?.hints.appliesWhen ?? [];
  return conditions.every((condition) => holds(condition, draft, path));
}

function holds(condition: Condition, draft: unknown, path: Path): boolean {
  if ('field' in condition) {
    const value = nearestValue(draft, path, condition.field);
    return 'is' in condition ? condition.is.includes(value) : condition.isSet === (value !== undefined);
  }
  const hasPartThat = (ability: keyof PartKind): boolean =>
    Object.keys(partsIn(draft)).some((name) => kindIn(draft, name)?.[ability] !== undefined);
  if ('boxHasNoPartThat' in condition) return !hasPartThat(condition.boxHasNoPartThat);
  // A value that the owner set before the part was there, or after it went, must stay within reach.
  if (valueAt(draft, path) !== undefined) return true;
  return 'boxHas' in condition
    ? namesIn(draft, condition.boxHas).length >= (condition.atLeast ?? 1)
    : hasPartThat(condition.boxHasPartThat);
}

/** Of the field called `name` in the innermost group around `path` that can have one. */
function nearestValue(draft: unknown, path: Path, name: string): unknown {
  if (path.length === 0) return undefined;
  const around = path.slice(0, -1);
  const isGroup = ['group', 'variant'].includes(shapeAt(designShape, draft, around)?.kind ?? '');
  const shape = isGroup && shapeAt(designShape, draft, [...around, name]);
  return shape ? (valueAt(draft, [...around, name]) ?? shape.default) : nearestValue(draft, around, name);
}

/** The parts that can be chosen for the field at `path`. */
export function choicesFor(
  { role, hints: { among } }: ShapeOf<'part'>,
  draft: unknown,
  path: Path,
): string[] {
  const able = namesIn(draft, role);
  const rows = among && nearestValue(draft, path, among.list);
  if (!among || !Array.isArray(rows)) return able;
  const named = rows.map((row) => String(valueAt(row, [among.column])));
  return [...new Set(named)].filter((name) => able.includes(name));
}
