/** Where a design names a counter or a dial: in a field of a step or a rule, or in braces in a text. */
import { isShown } from '../../design/box/final';
import type { Field } from '../../design/schema/shape';
import { valuesOf } from '../../design/schema/values';
import type { Edit } from '../../model/schema/problem';
import { VALUE, valuesIn } from '../../model/text/text';
import { valueKey } from '../../model/text/values';

export const isValueName = ({ shape, value }: Field): boolean =>
  typeof value === 'string' &&
  (shape.kind === 'reference' ? shape.to !== 'stage' : shape.kind === 'number' && shape.takesValue);

const isTextWithValues = ({ shape, value, path }: Field): boolean =>
  typeof value === 'string' && (shape.kind === 'morse' || (shape.kind === 'text' && isShown(path)));

export function valueNamesIn(field: Field): string[] {
  if (isValueName(field)) return [String(field.value)];
  return isTextWithValues(field) ? valuesIn(String(field.value)) : [];
}

/** Those of `fields` that name this value, in any spelling. */
export const usesOfValue = (fields: Iterable<Field>, name: string): Field[] =>
  [...fields].filter((field) => valueNamesIn(field).some((found) => valueKey(found) === valueKey(name)));

export const replacedInText = (text: string, name: string, put: string): string =>
  text.replace(VALUE, (whole, found: string) => (valueKey(found) === valueKey(name) ? put : whole));

export const renameUses = (fields: Iterable<Field>, from: string, to: string): (Edit & { value: string })[] =>
  usesOfValue(fields, from).map((use) => ({
    path: use.path,
    value: isValueName(use) ? to : replacedInText(String(use.value), from, `{${to}}`),
  }));

/** Those of a part's dials that a step or a text can name, since no other value has taken their names. */
export const dialValuesOf = (draft: unknown, part: string): string[] =>
  [...valuesOf(draft).values()]
    .filter(({ kind, name }) => kind === 'dial' && name.split('.')[0] === part)
    .map(({ name }) => name);
