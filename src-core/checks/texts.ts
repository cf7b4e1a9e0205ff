import { valueAt } from '../design/path';
import { error, type Problem } from '../design/problem';
import { fontOf, namesFor } from '../design/roles';
import { type Design, designShape } from '../design/schema';
import { type Field, fieldsIn } from '../design/shape';
import { nearest, oneOf, quote } from '../design/wording';
import type { Written } from '../screens/fields';
import { missingFrom, TEXT_VALUES, unknownValuesIn } from '../screens/text';

/** Every text must have a screen that can show all of it. */
export function checkTexts(design: Design): Problem[] {
  return [...fieldsIn(designShape, design)]
    .filter(({ value }) => valueAt(value, ['scrollMs']) !== undefined && valueAt(value, ['text']))
    .flatMap((field) => checkText(design, field) ?? []);
}

function checkText(design: Design, { value, path }: Field): Problem | undefined {
  const { text = '', screen = namesFor(design.parts, 'screen')[0] } = value as Written;
  const refuse = (message: string): Problem => error([...path, 'text'], message);
  if (screen === undefined)
    return refuse('The box has no screen to show this text. Add one, or remove the text.');

  const [unknown] = unknownValuesIn(text);
  if (unknown !== undefined) {
    const names = Object.keys(TEXT_VALUES);
    const meant = nearest(unknown, names);
    const remedy = meant ? `Did you mean {${meant}}?` : `Use ${oneOf(names.map((name) => `{${name}}`))}.`;
    return refuse(`There is no value called ${quote(unknown)}. ${remedy}`);
  }

  const font = fontOf(design.parts, screen);
  const missing = font ? missingFrom(font, text) : [];
  if (missing.length === 0) return undefined;
  return refuse(`${quote(screen)} cannot show ${oneOf(missing.slice(0, 8).map(quote))}. Choose other words.`);
}
