/** Finds a latitude and a longitude in a text. Each pattern has a longest match, so the search is linear. */
import { OwnerError } from '../../owner-error';
import { compareHalves, readHalf } from './halves';
import { EXAMPLE, type ParsedCoordinates } from './parsed';

const NUMBERS = String.raw`[\d°](?:[\d°*'"., ]{0,60}[\d°*'"])?`;
const BETWEEN = String.raw`[ ,;/|·•]`;
const AFRESH = String.raw`(?<![\p{L}\d.+-]|\d,)`;
const DECIMAL = String.raw`\d{1,3}[.,]\d{1,40}(?: ?[°*])?`;
const WHOLE = String.raw`\d{1,3} ?°`;

const pattern = (source: string): RegExp => new RegExp(source, 'u');
const signed = (numbers: string): RegExp =>
  pattern(
    `${AFRESH}(?<side1>[-+]?)(?<half1>${numbers})(?:${BETWEEN}{1,20}|(?<=°))(?<side2>[-+]?)(?<half2>${numbers})`,
  );

const LETTERS_FIRST = pattern(
  String.raw`(?<!\p{L})(?<side1>[NSEWO]) ?(?<half1>${NUMBERS})(?:${BETWEEN}|-){0,20}(?<side2>[NSEWO]) ?(?<half2>${NUMBERS})`,
);
const LETTERS_LAST = pattern(
  String.raw`${AFRESH}(?<half1>${NUMBERS}) ?(?<side1>[NSEWO])(?:${BETWEEN}|- ){0,20}(?<half2>${NUMBERS}) ?(?<side2>[NSEWO])(?!\p{L})`,
);
const FORMS = [LETTERS_FIRST, LETTERS_LAST, signed(DECIMAL), signed(WHOLE)];

/** On the equator and the prime meridian, a half needs no letter. */
const ZERO = String.raw`0{1,3}°(?: ?0{1,2}(?:[.,]0{1,9})?['"]?){0,2}`;
const ON_EQUATOR = pattern(String.raw`^(?=${ZERO} (?:[EWO] ?\d|${ZERO}$))`);
const ON_MERIDIAN = pattern(`^([NS] ?${NUMBERS}) (?=${ZERO}$)`);

const COMPASS_WORD = /(?<!\p{L})(?:NORTH|SOUTH|EAST|WEST)(?!\p{L})/gu;
const NAMED_HALVES = /\bLAT(?:ITUDE)?\b[.:= ]{0,3}(.{0,60}?)\b(?:LNG|LON|LONG|LONGITUDE)\b[.:= ]{0,3}/;
/** Beside bare numbers, these may give them another order or sign. */
const STEERS_BARE_NUMBERS =
  /(?<!\p{L})(?:[NSEWOX]|LNG|LON|LONG|LONGITUDE|S[UÜ]D|SUR|OUEST|OESTE)(?![\p{L}\d])|POINT ?\(|\[ ?$|- ?$/u;
const OTHER_DATUM = /\b(?:NAD ?27|ED ?50|OSGB)/;

const tidied = (typed: string): string =>
  typed
    .replace(/[º˚]/g, '°')
    .replace(/[‘’′´`]/g, "'")
    .replace(/[“”″]|''/g, '"')
    .replace(/[−–—]/g, '-')
    // Autocorrection puts a space after a point.
    .replace(/(\d)\. (?=\d)/g, '$1.')
    .toUpperCase()
    .replace(/\(?\bWGS[ -]?84\b\)?/, '')
    .replace(COMPASS_WORD, (word) => word.charAt(0))
    .replace(NAMED_HALVES, '$1')
    .trim()
    .replace(ON_EQUATOR, 'N ')
    .replace(ON_MERIDIAN, '$1 E ');

/** A name such as "Stage 2:", with nothing in it that could belong to a position. */
const isLabel = (text: string): boolean => !/\d[., ]\d|°|^\P{L}*\d ?$/u.test(text);
const isEnding = (text: string): boolean => /^[ .,;)\]]*$/.test(text);
const isRemark = (text: string): boolean => /^[.,;)]? [ (-]{0,3}\p{L}{2}[\p{L} .,!()]*$/u.test(text);

export function readDegrees(typed: string): ParsedCoordinates {
  const text = tidied(typed);
  if (OTHER_DATUM.test(text))
    throw new OwnerError('These are on another datum.', 'Convert them to WGS 84, as geocaching uses.');
  for (const form of FORMS) {
    const found = form.exec(text);
    const understood = found && readFound(found, form);
    if (understood) return understood;
  }
  throw whyUnreadable(text);
}

/** Returns nothing where the text around the halves may be a part of them. */
function readFound(
  { 0: whole, index, input, groups = {} }: RegExpExecArray,
  form: RegExp,
): ParsedCoordinates | undefined {
  const { side1 = '', half1 = '', side2 = '', half2 = '' } = groups;
  const [before, after] = [input.slice(0, index), input.slice(index + whole.length)];
  if (form.test(after))
    throw new OwnerError('This has more than one position.', 'Keep only the one that you mean.');
  if (!isLabel(before) || !(isEnding(after) || isRemark(after))) return undefined;

  const hasLetters = /[A-Z]/.test(side1);
  if (hasLetters && /[NS]/.test(side1) === /[NS]/.test(side2)) return undefined;
  if (!hasLetters && STEERS_BARE_NUMBERS.test(`${after} ${before}`)) throw lacksLetters();

  const [first, second] = [readHalf(half1), readHalf(half2)];
  // A list of letters and their values is no position.
  if (before !== '' && /^\d+$/.test(half1 + half2)) return undefined;
  // A label's number, as in "Stage 2", would pass for the degrees.
  if (form === LETTERS_LAST && /[\p{L}#] ?$/u.test(before) && first.units !== second.units) return undefined;
  // Letters after so few digits may be a formula's.
  if (form !== LETTERS_LAST && !isEnding(after) && second.decimals < 3) return undefined;
  const doubt = compareHalves(first, second, form !== LETTERS_LAST);

  const angles = [first.degrees * signOf(side1), second.degrees * signOf(side2)];
  const [latitude = 0, longitude = 0] = /[EWO]/.test(side1) ? angles.reverse() : angles;
  return { coordinates: { latitude, longitude }, doubt: doubt ?? doubtOfLetters([side1, side2]) };
}

const signOf = (side: string): number => (/[SW-]/.test(side) ? -1 : 1);

const doubtOfLetters = (sides: string[]): string | undefined =>
  sides.includes('O')
    ? 'O is read as east, as in German, but is west in French and Spanish. Write E or W.'
    : undefined;

const lacksLetters = (): OwnerError =>
  new OwnerError(
    'It is not clear which way these numbers go.',
    'Put N or S before the latitude, and E or W before the longitude.',
  );

/** MGRS, a Plus Code, or the metres of a national grid. */
const GRID_REFERENCE =
  /^\d{1,2} ?[A-Z] ?[A-Z]{2} ?\d{2}|^\w{4,8}\+\w{2}|(?<![\d.,])\d{5,7}[ ,/A-Z]{1,4}\d{5}/;
const FORMULA =
  /[\d.°] ?[(+?=_]|\.\d{0,9} ?\*|[\d.°] ?[A-DF-MP-RT-VX-Z]{1,3}(?!\p{L})|\.\d{0,9}[A-DF-MP-RT-VX-Z]/u;

function whyUnreadable(text: string): OwnerError {
  const numbers = text.match(/\d+(?:[.,]\d+)?/g)?.length ?? 0;
  const letters = ['NS', 'EWO'].filter((sides) =>
    pattern(String.raw`(?<!\p{L})[${sides}](?!\p{L})`).test(text),
  ).length;
  if (GRID_REFERENCE.test(text))
    return new OwnerError(
      'Of grids and codes, only UTM with its zone can be read.',
      'Convert this to degrees.',
    );
  if (numbers > 0 && FORMULA.test(text))
    return new OwnerError(
      'This still has letters or a formula in its numbers.',
      'Work them out, and type the result.',
    );
  if (/\d\.( |$)/.test(text) || /^-?\d+\.\d+[ ,]+-?\d+$/.test(text))
    return new OwnerError(
      'A number is cut short.',
      'Add the rest, or zeros after a point if that is all of it.',
    );
  if (letters < 2 && numbers > 3) return lacksLetters();
  const isHalf = letters === 1 ? numbers > 0 : /^[-+]?\d+[.,]\d+,?$/.test(text);
  return new OwnerError(
    isHalf ? 'This is only one half of a position.' : 'These are no coordinates that can be read.',
    EXAMPLE,
  );
}
