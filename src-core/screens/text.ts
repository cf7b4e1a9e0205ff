/** Text for screens, and the values that it can hold. */

/** What a screen can show: each character's segments, or its columns of dots. */
export type Font = ReadonlyMap<string, readonly number[]>;

/** By their names between braces. The engine gets each as one byte: its place in this list, from 1. */
export const TEXT_VALUES = {
  level: 'the level being played, from 1',
  score: 'the levels won, or the wires parted',
  moves: 'the moves made in lights-out',
  par: 'the fewest moves that solve it',
  parLeft: 'par less the moves made',
  hint: 'the number of a key on a shortest solution',
  size: 'how many lamps are in play',
};

const VALUE_NAMES = Object.keys(TEXT_VALUES);
const VALUE = /\{\s*(\w*)\s*\}/g;

/** A pass of a scrolling text begins with this many steps of standing still. */
export const STANDING_STEPS = 2;
/** The engine's fonts hold ASCII, with the degree sign in place of DEL. */
export const DEGREE_CODE = 0x7f;

/** In the forms that keyboards and word processors put in for the plain ones. */
const tidied = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/\s/g, ' ')
    .replace(/[‘’′]/g, "'")
    .replace(/[“”„″]/g, '"')
    .replace(/[–—]/g, '-')
    .replaceAll('º', '°');

const codeOfValue = (name: string): number =>
  VALUE_NAMES.findIndex((known) => known.toLowerCase() === name.toLowerCase()) + 1;

/** One character for each byte that the engine gets. */
export const encodeText = (text: string): string =>
  tidied(text)
    .replace(VALUE, (_whole, name: string) => String.fromCharCode(codeOfValue(name)))
    .replaceAll('°', String.fromCharCode(DEGREE_CODE));

export const unknownValuesIn = (text: string): string[] =>
  [...text.matchAll(VALUE)].map(([, name = '']) => name).filter((name) => codeOfValue(name) === 0);

export const missingFrom = (font: Font, text: string): string[] =>
  [...new Set(tidied(text).replace(VALUE, ''))].filter((character) => !font.has(character));

/** How long one pass takes, if each value has one digit. */
export const scrollingMs = (text: string, scrollMs: number): number =>
  (STANDING_STEPS + encodeText(text).length) * scrollMs;

/** The C++ macro for the value with this code. */
export const valueMacro = (code: number): string =>
  (VALUE_NAMES[code - 1] ?? '').replace(/[A-Z]/g, '_$&').toUpperCase();
