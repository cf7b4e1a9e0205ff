/** Morse code as ITU-R M.1677 gives it, with the signs that amateurs commonly add. */
import { sum } from '../../base/sum';
import { MORSE_LETTERS, spelledOut } from './letters';
import { encodeText, tidied, VALUE } from './text';
import type { ValueNumbering } from './values';

// prettier-ignore
const CODES: Record<string, string> = {
  A: '.-', B: '-...', C: '-.-.', D: '-..', E: '.', F: '..-.', G: '--.', H: '....', I: '..', J: '.---',
  K: '-.-', L: '.-..', M: '--', N: '-.', O: '---', P: '.--.', Q: '--.-', R: '.-.', S: '...', T: '-',
  U: '..-', V: '...-', W: '.--', X: '-..-', Y: '-.--', Z: '--..',
  0: '-----', 1: '.----', 2: '..---', 3: '...--', 4: '....-',
  5: '.....', 6: '-....', 7: '--...', 8: '---..', 9: '----.',
  '.': '.-.-.-', ',': '--..--', ':': '---...', '?': '..--..', "'": '.----.', '-': '-....-', '/': '-..-.',
  '(': '-.--.', ')': '-.--.-', '"': '.-..-.', '=': '-...-', '+': '.-.-.', '@': '.--.-.',
  '!': '-.-.--', '&': '.-...', ';': '-.-.-.', _: '..--.-', $: '...-..-',
  É: '..-..', Ä: '.-.-', Ö: '---.', Ü: '..--', Å: '.--.-', È: '.-..-', Ç: '-.-..', Ñ: '--.--', ß: '...--..',
};

/** These share the code of another letter. Any other letter that has none is spelled. */
const SENT_AS: Record<string, string> = { Æ: 'Ä', Ø: 'Ö', À: 'Å', ẞ: 'ß', '°': ' ' };

/** A prosign such as <AR>, whose letters run together, or any one character. */
const SIGN = /<[A-Z]{2,3}>|./gu;
const isProsign = (sign: string): boolean => /^<.+>$/.test(sign);
const isValue = (sign: string): boolean => /^\{[^]*\}$/.test(sign);

export interface Morse {
  /** Dots and dashes, with a space between letters and a slash between words. */
  code: string;
  /** The characters that have no code. */
  unknown: string[];
}

function signsOf(text: string): string[] {
  // A capital of its own keeps ß from turning into SS.
  const capitals = text.replaceAll('ß', 'ẞ').toUpperCase();
  const plain = spelledOut(
    capitals.replace(/./gu, (sign) => SENT_AS[sign] ?? sign),
    (letter) => MORSE_LETTERS.includes(letter),
  ).replace(/[a-z]/g, (letter) => letter.toUpperCase());
  return plain.replaceAll('\n', ' ').match(SIGN) ?? [];
}

/** A value such as {code} is one sign, and keeps its spelling. */
function wordsOf(text: string): string[][] {
  const signs = tidied(text)
    .split(VALUE)
    .flatMap((piece, index) => (index % 2 === 1 ? `{${piece}}` : signsOf(piece)));
  const words: string[][] = [[]];
  for (const sign of signs) {
    if (sign === ' ') words.push([]);
    else words.at(-1)?.push(sign);
  }
  return words.filter((word) => word.length > 0);
}

/** A value is known only to the running box, so a zero stands in for it. */
function codeOf(sign: string): string | undefined {
  if (isProsign(sign)) return [...sign.slice(1, -1)].map((letter) => CODES[letter]).join('');
  return CODES[isValue(sign) ? '0' : sign];
}

export function toMorse(text: string): Morse {
  const words = wordsOf(text);
  return {
    code: words.map((signs) => signs.flatMap((sign) => codeOf(sign) ?? []).join(' ')).join('/'),
    unknown: [...new Set(words.flat().filter((sign) => !codeOf(sign)))],
  };
}

export const fromMorse = (code: string): string =>
  code
    .split(' ')
    .map((letter) => Object.keys(CODES).find((sign) => CODES[sign] === letter) ?? '?')
    .join('');

/** The bytes that the engine gets, as characters. A tilde runs two letters together. */
export function encodeMorse(text: string, numberOf: ValueNumbering): string {
  const encode = (sign: string): string =>
    isProsign(sign) ? [...sign.slice(1, -1)].join('~') : encodeText(sign, numberOf);
  return wordsOf(text)
    .map((signs) => signs.map(encode).join(''))
    .join(' ');
}

/** For the engine: each character from the space to the underscore, then those with accents. See `morse-code.h` for the bits. */
export function morseAlphabet(): { sign: string; marks: number }[] {
  const signs = [
    ...Array.from({ length: 64 }, (_, index) => String.fromCharCode(32 + index)),
    ...MORSE_LETTERS,
  ];
  const marksOf = (code: string): number =>
    [...code].reduceRight((bits, mark) => (bits << 1) | Number(mark === '-'), 1);
  return signs.map((sign) => ({ sign, marks: CODES[sign] ? marksOf(CODES[sign]) : 0 }));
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
  return sum([...`${toMorse(text).code}/`].map((symbol) => lengths[symbol] ?? 0));
}
