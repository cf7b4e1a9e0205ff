/** Where a design names a value: in a field of a step or a rule, or in braces in a text. */
import { valuesIn } from '../../model/text/text';
import type { Field } from '../schema/shape';
import { isShown } from './final';

export const isValueName = ({ shape, value }: Field): boolean =>
  typeof value === 'string' &&
  (shape.kind === 'reference' ? shape.to !== 'stage' : shape.kind === 'number' && shape.takesValue);

const isTextWithValues = ({ shape, value, path }: Field): boolean =>
  typeof value === 'string' && (shape.kind === 'morse' || (shape.kind === 'text' && isShown(path)));

export function valueNamesIn(field: Field): string[] {
  if (isValueName(field)) return [String(field.value)];
  return isTextWithValues(field) ? valuesIn(String(field.value)) : [];
}
