import type { Path } from '../../base/path';
import { nearest, oneOf, quote } from '../../base/wording';
import type { Parts } from '../../model/box/parts';
import { error, type Problem } from '../../model/schema/problem';
import { missingFrom, TEXT_VALUES, unknownValuesIn } from '../../model/text/text';
import { firstScreenOf, kindOfEnd } from './roles';

/** The engine counts its way through a text in one byte, and values make it longer. */
const LONGEST_TEXT = 230;

export function checkValues(text: string, path: Path): Problem | undefined {
  const [unknown] = unknownValuesIn(text);
  if (unknown === undefined) return undefined;
  const names = [...Object.keys(TEXT_VALUES), 'final'];
  const meant = nearest(unknown, names);
  const remedy = meant ? `Did you mean {${meant}}?` : `Use ${oneOf(names.map((name) => `{${name}}`))}.`;
  return error(path, `There is no value called ${quote(unknown)}. ${remedy}`);
}

/** A text, `asShown`, must have a screen that can show all of it. */
export function checkText(
  parts: Parts,
  text: string,
  named: string | undefined,
  path: Path,
): Problem | undefined {
  const screen = named ?? firstScreenOf(parts);
  if (screen === undefined)
    return error(path, 'The box has no screen to show this text. Add one, or remove the text.');
  if (text.length > LONGEST_TEXT)
    return error(path, `This comes to over ${LONGEST_TEXT} characters. Shorten it.`);
  const font = kindOfEnd(parts, screen)?.font;
  const missing = font ? missingFrom(font, text).slice(0, 8).map(quote) : [];
  const unshown = `${quote(screen)} cannot show ${oneOf(missing)}. Choose other words.`;
  return checkValues(text, path) ?? (missing.length > 0 ? error(path, unshown) : undefined);
}
