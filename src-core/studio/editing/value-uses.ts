/** Follows a counter or a dial to wherever a design names it. */
import { isValueName, valueNamesIn } from '../../design/box/value-names';
import type { Field } from '../../design/schema/shape';
import { valuesOf } from '../../design/schema/values';
import type { Edit } from '../../model/schema/problem';
import { VALUE } from '../../model/text/text';
import { valueKey } from '../../model/text/values';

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
