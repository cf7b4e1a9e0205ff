/** Coordinates on seven-segment digits, which have no W and no comma, and on some modules no point. */

/** What stands in for a point that the module cannot light. It takes a digit of its own. */
export const POINT_IN_A_DIGIT = '_';
/** A double U. A minus after the latitude would look like a dash between the halves. */
export const WEST = 'UU';

/** The letter of a half, before its number or after it, or else a number with the decimals of minutes or degrees. */
const COORDINATES = /(?<!\p{L})[NSEWnsew]\s*\d+(?:\s*°|\s+\d|[.,]\d)|[\d°'"]\s*[NSEW](?!\p{L})|\d[.,]\d{3}/u;
const LETTER_W = /(?<!\p{L})w(?=(?:est)?:?\s*\d)|(?<=[\d°'"]\s*)w(?=(?:est)?(?!\p{L}))/giu;
const DECIMAL_COMMA = /(?<=(?<![\d.])\d+),(?=\d)/g;
const BETWEEN_HALVES = /\s*[,;/|]\s*/g;

export const holdsCoordinates = (text: string): boolean => COORDINATES.test(text);

/** Any other text stays as it is. */
export function spelledOnSegments(text: string, { hasPoints }: { hasPoints: boolean }): string {
  const spelled = text.replace(LETTER_W, (letter) => (letter === 'W' ? WEST : WEST.toLowerCase()));
  if (!holdsCoordinates(text)) return spelled;
  return spelled
    .replace(DECIMAL_COMMA, '.')
    .replace(BETWEEN_HALVES, ' ')
    .replace(/(?<=\d)\.(?=\d)/g, hasPoints ? '.' : POINT_IN_A_DIGIT);
}
