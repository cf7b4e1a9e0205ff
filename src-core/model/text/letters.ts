/** The letters beyond ASCII: their codes in the engine, and how to spell them where they cannot be drawn. */

/** Those that Morse has codes for. They come first, so that its table in the engine stays short. */
export const MORSE_LETTERS = 'ÉÄÖÜÅÈÇÑß';

/** The engine gets each as one byte: `FIRST_LETTER` plus its place here. */
export const LETTERS =
  MORSE_LETTERS + 'ÀÁÂÃÆÊËÌÍÎÏÐÒÓÔÕØÙÚÛÝÞ' + 'àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿ' + 'ŒœŠšŽžŸŴŵŶŷČčđŊŋŦŧ¡¿€£';
export const FIRST_LETTER = 0xa0;

/** The engine's fonts hold ASCII, with the degree sign in place of DEL. */
export const DEGREE_CODE = 0x7f;

/** The byte that the engine gets for a character. */
export function codeOf(character: string): number {
  if (character === '°') return DEGREE_CODE;
  return LETTERS.includes(character) ? FIRST_LETTER + LETTERS.indexOf(character) : character.charCodeAt(0);
}

export const characterOf = (code: number): string =>
  code === DEGREE_CODE ? '°' : (LETTERS[code - FIRST_LETTER] ?? String.fromCharCode(code));

/** Each once, in the order in which they come. The degree sign is first, since it has no spelling. */
export function beyondAscii(texts: readonly string[]): string[] {
  const all = texts.join('');
  return [...new Set([...(all.match(/°/) ?? []), ...(all.match(/[^\0-~]/gu) ?? [])])];
}

/** As their own languages spell them on a foreign keyboard. Any other letter just loses its accent. */
// prettier-ignore
const SPELLINGS: Record<string, string> = {
  ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss', æ: 'ae', ø: 'oe', å: 'aa', œ: 'oe', þ: 'th', ð: 'd', đ: 'd', ŋ: 'ng', ŧ: 't',
  ł: 'l', ı: 'i', ĳ: 'ij', '¡': '', '¿': '', '€': 'EUR', '£': 'GBP',
};

/** A character in ASCII, or as it is if it has no such form. A capital is Ue, or UE `amongCapitals`. */
function spellingOf(character: string, amongCapitals: boolean): string {
  const small = character.toLowerCase();
  const spelling = SPELLINGS[small] ?? /^[a-z](?=\p{M}+$)/u.exec(small.normalize('NFD'))?.[0];
  if (spelling === undefined) return character;
  if (amongCapitals) return spelling.toUpperCase();
  return small === character ? spelling : spelling.charAt(0).toUpperCase() + spelling.slice(1);
}

/** `text` with each character beyond ASCII spelled, unless it `canStay`. */
export const spelledOut = (text: string, canStay: (character: string) => boolean): string =>
  text.replace(/[^\0-~]/gu, (character, at: number) => {
    // ß stands among capitals too.
    const neighbours = (text.charAt(at - 1) + text.charAt(at + 1)).replaceAll('ß', '');
    const amongCapitals =
      /^(ß|\p{Lu})$/u.test(character) && /\p{Lu}/u.test(neighbours) && !/\p{Ll}/u.test(neighbours);
    return canStay(character) ? character : spellingOf(character, amongCapitals);
  });
