import { valueAt } from '../design/path';
import type { Problem } from '../design/problem';
import { type Design, designShape } from '../design/schema';
import { fieldsIn } from '../design/shape';
import { checkText } from '../screen-text/check-text';
import type { Written } from '../screen-text/fields';

export function checkTexts(design: Design): Problem[] {
  return [...fieldsIn(designShape, design)]
    .filter(({ value }) => valueAt(value, ['scrollMs']) !== undefined && valueAt(value, ['text']))
    .flatMap(({ value, path }) => {
      const { text = '', screen } = value as Written;
      return checkText(design.parts, text, screen, [...path, 'text']) ?? [];
    });
}
