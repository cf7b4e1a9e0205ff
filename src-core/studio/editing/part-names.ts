import { valueAt } from '../../base/path';
import { quote } from '../../base/wording';
import { ANY_KEY, designShape } from '../../design/schema/design';
import { NAME } from '../../model/schema/fields';
import { partsIn } from '../../design/schema/draft';
import { fieldsIn } from '../../design/schema/shape';
import type { Edit } from '../../model/schema/problem';

/** Why `name` cannot be given to a part, if it cannot. */
export function objectionToName(draft: unknown, name: string): string | undefined {
  if (!NAME.test(name)) return 'Start with a letter, and use up to 32 letters, digits, spaces, - and _.';
  if (name.toLowerCase() === ANY_KEY) return '"any" stands for any key. Choose another name.';
  if (Object.hasOwn(partsIn(draft), name))
    return `Another part is called ${quote(name)}. Choose another name.`;
  return undefined;
}

/** Renames a part, and every use of it or of one of its ends. */
export function renamePart(draft: unknown, from: string, to: string): Edit[] {
  const uses = [...fieldsIn(designShape, draft)].flatMap(({ shape, value, path }) => {
    if (shape.kind !== 'part' || typeof value !== 'string' || Object.hasOwn(shape.labels, value)) return [];
    return value === from || value.startsWith(`${from}.`)
      ? [{ path, value: to + value.slice(from.length) }]
      : [];
  });
  const named = [
    ['parts', from],
    ['lid', 'places', from],
  ].filter((path) => valueAt(draft, path) !== undefined);
  return [...uses, ...named.map((path) => ({ path, renameTo: to }))];
}
