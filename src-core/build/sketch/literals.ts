/** The owner's texts in C++. */
import { characterOf, FIRST_LETTER } from '../../model/text/letters';
import { FIRST_VALUE, VALUE_MARK } from '../../model/text/text';

/** In a comment. The closing quote keeps a backslash from joining the next line to it. */
export const commentText = (text: string): string => `"${text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, ' ')}"`;

const VALUE_CODES = `[${String.fromCharCode(FIRST_VALUE)}-${String.fromCharCode(FIRST_LETTER - 1)}]`;
const A_VALUE = new RegExp(`(${VALUE_MARK}[^]|${VALUE_CODES})`);

/** Two question marks could begin a trigraph. */
function quoted(bytes: string): string {
  const escaped = bytes
    .replace(/["\\]|\?(?=\?)|(?<=\?)\?/g, '\\$&')
    .replaceAll('\n', '\\n')
    .replace(/[^ -~]/g, (byte) => {
      const code = byte.charCodeAt(0);
      return code < 32 ? `\\${code.toString(8).padStart(3, '0')}` : characterOf(code);
    });
  return `"${escaped}"`;
}

/** A text of the engine as words in quotes, and the names of its values between them. */
export function textPieces(bytes: string, nameOfValue: (number: number) => string): string[] {
  const pieces = bytes.split(A_VALUE).flatMap((piece, index) => {
    if (index % 2 === 1) return nameOfValue(piece.charCodeAt(piece.length - 1) - FIRST_VALUE);
    return piece ? quoted(piece) : [];
  });
  return pieces.length > 0 ? pieces : ['""'];
}
