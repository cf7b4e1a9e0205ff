/** The numbers of a latitude or a longitude, and whether the two go together. */
import { OwnerError } from '../../owner-error';
import { quote } from '../../wording';
import { EXAMPLE } from './parsed';

export interface Half {
  text: string;
  /** Without its sign. */
  degrees: number;
  /** 1 for degrees, 2 with minutes, and 3 with seconds. */
  units: number;
  /** Of its last number. */
  decimals: number;
  /** Whether a mark such as ° or ' follows that number. */
  isClosed: boolean;
  /** Whether its minutes lack their point, as in 49 56 031. */
  lacksPoint: boolean;
  /** Whether its degrees are left out, as in W ° 12.345. */
  hasBlankDegrees: boolean;
}

const MARK = String.raw`(?: ?([°*'"])[°'" ]*| )`;
const LAST_NUMBER = String.raw`(\d{1,3})(?:\.(\d+))?(?: ?([°*'"])[°'" ]*)?`;
const NUMBERS = new RegExp(String.raw`^(?:(\d{1,3})${MARK}(?:(\d{1,2})${MARK})?)?${LAST_NUMBER}$`);
const WITHOUT_POINT = /^(\d{1,3}[°* ]+\d{1,2})[' ]+(\d{3})'?$/;

/** In minutes: about 10 m. A half that is no finer than this, beside one that is, has probably lost digits. */
const COARSE_STEP = 0.01;
/** With fewer, a lone number beside degrees and minutes is more likely minutes that have lost their degrees. */
const DECIMALS_OF_DEGREES = 5;

/** Some sites leave out degrees that are zero. Before anything but minutes, the sign is only misplaced: N°49 56.031. */
const BLANK_DEGREES = new RegExp(
  String.raw`^°(?= ?\d{1,2}(?:(?:[.,] ?\d{1,${DECIMALS_OF_DEGREES - 1}})?$|(?:[.,] ?\d+)? ?['"]))`,
);

const withUsualSpacing = (text: string): string =>
  text
    .replace(BLANK_DEGREES, '0°')
    .replace(/^° ?/, '')
    .replace(/, ?(?=\d)/g, '.')
    .replace(/^(\d{2,3})(\d\d\.\d+[°'" ]*)$/, '$1 $2')
    .replace(/^(\d{1,3})\.(\d{1,2}\.\d{3}'?)$/, '$1 $2');

export function readHalf(text: string): Half {
  const spaced = withUsualSpacing(text);
  const [, degrees, degreeMark, minutes, minuteMark, last = '', decimals = '', lastMark] =
    NUMBERS.exec(spaced.replace(WITHOUT_POINT, '$1.$2')) ?? [];
  const numbers = [degrees, minutes, `${last}.${decimals}`].filter((number) => number !== undefined);
  const units = numbers.length;
  // People mix the marks up, so one counts only where it shows that a number is missing, or is a formula's.
  const lacksDegrees =
    units === 1 ? /['"]/.test(lastMark ?? '') : units === 2 && degreeMark === "'" && lastMark === '"';
  const lacksMinutes = units === 2 && lastMark === '"' && decimals.length !== 3;
  const isProduct = units > 1 && [minuteMark, lastMark].includes('*');
  if (last === '' || (units > 1 && last.length > 2) || lacksDegrees || lacksMinutes || isProduct)
    throw new OwnerError(`${quote(text)} is not degrees and minutes.`, EXAMPLE);
  if (numbers.slice(1).some((number) => Number(number) >= 60))
    throw new OwnerError('Minutes and seconds must be under 60.', 'Check the numbers.');
  return {
    text,
    degrees: numbers.reduce((total, number, unit) => total + Number(number) / 60 ** unit, 0),
    units,
    decimals: decimals.length,
    isClosed: lastMark !== undefined,
    lacksPoint: WITHOUT_POINT.test(spaced),
    hasBlankDegrees: BLANK_DEGREES.test(text),
  };
}

/** What its last digit is worth, in minutes. */
const stepOf = ({ units, decimals }: Half): number => 60 ** (2 - units) / 10 ** decimals;

/**
 * Throws if a half has clearly lost something, and returns a doubt if it may have.
 * `isOpenEnded` says that no letter follows the second half, which is where a copy gets cut off.
 */
export function compareHalves(first: Half, second: Half, isOpenEnded: boolean): string | undefined {
  const endsEarly =
    second.units < first.units || (first.decimals > 0 && !second.isClosed && second.units === first.units);
  if (isOpenEnded && second.decimals === 0 && endsEarly) {
    throw new OwnerError(
      `This is cut short after ${quote(second.text)}.`,
      'Add the rest, or zeros if that is all of it.',
    );
  }
  for (const [half, other] of [
    [first, second],
    [second, first],
  ] as const) {
    const mayBeMinutes = half.decimals > 0 && half.decimals < DECIMALS_OF_DEGREES && !half.isClosed;
    if (half.units === 1 && other.units > 1 && mayBeMinutes)
      throw new OwnerError(`${quote(half.text)} could be degrees or minutes.`, EXAMPLE);
    if (half.units === 3 && other.lacksPoint)
      throw new OwnerError(
        `${quote(half.text)} could end in seconds or in thousandths of a minute.`,
        EXAMPLE,
      );
  }
  if (first.hasBlankDegrees && second.hasBlankDegrees)
    return 'With no degrees in either half, this is out at sea. Put each ° after its degrees.';
  const coarser = stepOf(first) > stepOf(second) ? first : second;
  return stepOf(first) !== stepOf(second) && stepOf(coarser) >= COARSE_STEP
    ? `${quote(coarser.text)} has fewer digits than the other half. Add the rest, or zeros if that is all of it.`
    : undefined;
}
