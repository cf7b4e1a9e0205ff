/** Which keys make a game of a new stage. */
import { hasPushButtons } from '../../../model/kinds/part-kind';
import type { DraftParts } from '../../../model/kinds/puzzle-kind';

export const MOST_BUTTONS = 4;

/** As they lie on the keypad. There are none without one. */
export const keypadDigitsOf = (parts: DraftParts): string[] =>
  parts.names('key', (kind) => kind.keyMatrix !== undefined).filter((key) => /\.\d$/.test(key));

export function pressedKeysOf(parts: DraftParts): string[] {
  const digits = keypadDigitsOf(parts);
  return digits.length > 1 ? digits : parts.names('key', hasPushButtons).slice(0, MOST_BUTTONS);
}
