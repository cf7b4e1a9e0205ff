import type { Path } from '../../base/path';
import { oneOf, quote } from '../../base/wording';
import type { Parts } from '../../model/box/parts';
import { error, type Problem } from '../../model/schema/problem';
import { missingFrom } from '../../model/text/text';
import { firstScreenOf, kindOfEnd } from './roles';

/** The engine counts its way through a text in one byte, and values make it longer. */
const LONGEST_TEXT = 230;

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
  return missing.length > 0 ? error(path, unshown) : undefined;
}
