/** Morse code as ITU-R M.1677 gives it, with the signs that amateurs commonly add. */

// prettier-ignore
const CODES: Record<string, string> = {
  A: '.-', B: '-...', C: '-.-.', D: '-..', E: '.', F: '..-.', G: '--.', H: '....', I: '..', J: '.---',
  K: '-.-', L: '.-..', M: '--', N: '-.', O: '---', P: '.--.', Q: '--.-', R: '.-.', S: '...', T: '-',
  U: '..-', V: '...-', W: '.--', X: '-..-', Y: '-.--', Z: '--..',
  0: '-----', 1: '.----', 2: '..---', 3: '...--', 4: '....-',
  5: '.....', 6: '-....', 7: '--...', 8: '---..', 9: '----.',
  '.': '.-.-.-', ',': '--..--', ':': '---...', '?': '..--..', "'": '.----.', '-': '-....-', '/': '-..-.',
  '(': '-.--.', ')': '-.--.-', '"': '.-..-.', '=': '-...-', '+': '.-.-.', '@': '.--.-.',
  É: '..-..', Ä: '.-.-', Ö: '---.', Ü: '..--', Å: '.--.-', È: '.-..-', Ç: '-.-..', Ñ: '--.--',
};

/** A prosign such as <AR>, whose letters run together, or any one character. */
const SIGN = /<[A-Z]{2,3}>|./gu;

export interface Morse {
  /** Dots and dashes, with a space between letters and a slash between words. */
  code: string;
  /** The characters that have no code. */
  unknown: string[];
}

export function toMorse(text: string): Morse {
  const plain = text
    .normalize('NFC')
    .toUpperCase()
    .replaceAll('°', ' ')
    .replace(/[‘’′]/g, "'")
    .replace(/[“”„″]/g, '"')
    .replace(/[–—]/g, '-');
  const words = (plain.match(/\S+/g) ?? []).map((word) => word.match(SIGN) ?? []);
  const codeOf = (sign: string): string | undefined =>
    /^<.+>$/.test(sign) ? [...sign.slice(1, -1)].map((letter) => CODES[letter]).join('') : CODES[sign];
  return {
    code: words.map((signs) => signs.flatMap((sign) => codeOf(sign) ?? []).join(' ')).join('/'),
    unknown: [...new Set(words.flat().filter((sign) => !codeOf(sign)))],
  };
}

export const wordsPerMinute = (dotMs: number): number => 1200 / dotMs;

export interface MorseSpeed {
  dotMs: number;
  overallWpm?: number;
}

/** The time of each symbol of a code. A dot or dash includes the one dot of silence after it. */
export function symbolLengths({ dotMs, overallWpm }: MorseSpeed): Record<string, number> {
  // Farnsworth: the standard word has 31 dots of letters, and 19 of gaps that stretch to fill its time.
  const gapUnitMs = overallWpm ? Math.max(dotMs, Math.floor((60_000 / overallWpm - 31 * dotMs) / 19)) : dotMs;
  return {
    '.': 2 * dotMs,
    '-': 4 * dotMs,
    ' ': 3 * gapUnitMs - dotMs,
    '/': 7 * gapUnitMs - dotMs,
  };
}

/** How long the engine takes over it, with the word gap that ends it. */
export function morseMs({ text, ...speed }: MorseSpeed & { text: string }): number {
  const lengths = symbolLengths(speed);
  return [...`${toMorse(text).code}/`].reduce((sum, symbol) => sum + (lengths[symbol] ?? 0), 0);
}
