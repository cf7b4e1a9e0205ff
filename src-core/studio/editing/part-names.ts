import { valueAt } from '../../base/path';
import { quote } from '../../base/wording';
import { ANY_KEY, designShape } from '../../design/schema/design';
import { valuesOf } from '../../design/schema/values';
import { NAME } from '../../model/schema/fields';
import { namesIn, partsIn } from '../../design/schema/draft';
import { fieldsIn } from '../../design/schema/shape';
import type { Edit } from '../../model/schema/problem';
import { valueKey } from '../../model/text/values';
import { HOW_TO_NAME, objectionToValueName } from './counters';
import { dialValuesOf, renameUses, usesOfValue } from './value-uses';

/** Why `name` cannot be given to the part that is now called `own`, if it cannot. */
export function objectionToName(draft: unknown, name: string, own: string): string | undefined {
  if (!NAME.test(name)) return HOW_TO_NAME;
  if (name.toLowerCase() === ANY_KEY) return '"any" stands for any key. Choose another name.';
  if (Object.hasOwn(partsIn(draft), name))
    return `Another part is called ${quote(name)}. Choose another name.`;
  // A dial may share its name with a built-in value, as long as nothing has to tell the two apart.
  const isNamedAsValue =
    dialValuesOf(draft, own).includes(own) && usesOfValue(fieldsIn(designShape, draft), own).length > 0;
  const isCounter = valuesOf(draft).get(valueKey(name))?.kind === 'counter';
  const mayClash = isNamedAsValue || (isCounter && namesIn(draft, 'dial').includes(own));
  return mayClash ? objectionToValueName(draft, name, own) : undefined;
}

/** Renames a part, and every use of it or of one of its ends. */
export function renamePart(draft: unknown, from: string, to: string): Edit[] {
  const fields = [...fieldsIn(designShape, draft)];
  const asValue = dialValuesOf(draft, from).flatMap((dial) =>
    renameUses(fields, dial, to + dial.slice(from.length)),
  );
  const uses = fields.flatMap(({ shape, value, path }) => {
    if (shape.kind !== 'part' || typeof value !== 'string' || Object.hasOwn(shape.labels, value)) return [];
    return value === from || value.startsWith(`${from}.`)
      ? [{ path, value: to + value.slice(from.length) }]
      : [];
  });
  const named = [
    ['parts', from],
    ['lid', 'places', from],
  ].filter((path) => valueAt(draft, path) !== undefined);
  return [...uses, ...asValue, ...named.map((path) => ({ path, renameTo: to }))];
}
