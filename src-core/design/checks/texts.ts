import { valueAt } from '../../base/path';
import { checkText } from '../../catalog/parts/check-text';
import type { Problem } from '../../model/schema/problem';
import type { Written } from '../../model/text/fields';
import { type Design, designShape } from '../schema/design';
import { fieldsIn } from '../schema/shape';

export function checkTexts(design: Design): Problem[] {
  return [...fieldsIn(designShape, design)]
    .filter(({ value }) => valueAt(value, ['scrollMs']) !== undefined && valueAt(value, ['text']))
    .flatMap(({ value, path }) => {
      const { text = '', screen } = value as Written;
      return checkText(design.parts, text, screen, [...path, 'text']) ?? [];
    });
}
