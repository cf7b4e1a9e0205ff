/** Text for screens, and the values that it can hold. */
import { ownValue } from '../../base/own-value';
import { engineNumber } from '../engine/facts';
import { codeOf } from './letters';

/** What a screen can show: each character's segments, or its columns of dots. */
export type Font = ReadonlyMap<string, readonly number[]>;

/** By their names between braces. The engine gets each as one byte: `FIRST_VALUE` plus its place in this list. */
export const TEXT_VALUES = {
  level: 'the level being played, from 1',
  score: 'the levels won, or the things that are right',
  stage: 'the stage being played, from 1',
  timeLeft: 'of a time limit or a lock-out',
  minutes: 'since the box was switched on or woken',
  mistakes: 'made in this stage',
  failures: 'since the last win',
  finder: 'the number of this find',
  games: 'played since the box was hidden',
  powerUps: 'since the box was hidden',
  battery: 'its voltage',
  moves: 'the moves made in lights-out',
  par: 'the fewest moves that solve it',
  parLeft: 'par less the moves made',
  hint: 'the number of a key on a shortest solution',
  size: 'how many lamps are in play',
  entry: 'what has been entered of a code',
  code: 'the right code',
  dial: 'the symbol that the dial is on',
  rightPlace: 'symbols of the last guess in the right place',
  rightSymbol: 'others that the code has somewhere',
  triesLeft: 'of a reverse geocache',
  distance: 'to its place, with m or km',
  metres: 'the same as a plain number',
};

export const FIRST_VALUE = 0x80;
/** The characters that some values have beside digits. */
const VALUE_SIGNS: Record<string, string> = { timeleft: ':', battery: '.', distance: '.km' };

const VALUE_NAMES = Object.keys(TEXT_VALUES);
export const VALUE = /\{\s*(\w*)\s*\}/g;

/** A pass of a scrolling text begins with this many steps of standing still. */
const STANDING_STEPS = engineNumber('core/text.h', 'STANDING_STEPS');

/** In the forms that keyboards and word processors put in for the plain ones. */
export const tidied = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/[^\S\n]/g, ' ')
    .replace(/[‘’‚′‹›]/g, "'")
    .replace(/[“”„″«»]/g, '"')
    .replace(/[–—]/g, '-')
    .replaceAll('º', '°')
    .replaceAll('…', '...')
    // The Sami letter looks just like the Icelandic one.
    .replaceAll('\u{110}', 'Ð');

const indexOfValue = (name: string): number =>
  VALUE_NAMES.findIndex((known) => known.toLowerCase() === name.toLowerCase());

/** One character for each byte that the engine gets. */
export const encodeText = (text: string): string =>
  tidied(text)
    .replace(/[^\0-~]/gu, (character) => String.fromCharCode(codeOf(character)))
    .replace(VALUE, (_whole, name: string) => String.fromCharCode(FIRST_VALUE + indexOfValue(name)));

export const holdsValue = (text: string, name: string): boolean =>
  [...text.matchAll(VALUE)].some(([, found = '']) => found.toLowerCase() === name.toLowerCase());

export const unknownValuesIn = (text: string): string[] =>
  [...text.matchAll(VALUE)].map(([, name = '']) => name).filter((name) => indexOfValue(name) < 0);

export const missingFrom = (font: Font, text: string): string[] =>
  [
    ...new Set(
      tidied(text).replace(VALUE, (_whole, name: string) => ownValue(VALUE_SIGNS, name.toLowerCase()) ?? ''),
    ),
  ].filter((character) => character !== '\n' && !font.has(character));

/** How long one pass takes, if each value has one digit. */
export const scrollingMs = (text: string, scrollMs: number): number =>
  (STANDING_STEPS + encodeText(text).length) * scrollMs;

/** The C++ macro for the value with this code. */
export const valueMacro = (code: number): string =>
  (VALUE_NAMES[code - FIRST_VALUE] ?? '').replace(/[A-Z]/g, '_$&').toUpperCase();
