/** Coordinates as geocachers type them, on WGS 84. */

export interface Coordinates {
  /** In degrees, north and east. */
  latitude: number;
  longitude: number;
}

export type ReadCoordinates =
  { coordinates: Coordinates; fault?: undefined } | { coordinates?: undefined; fault: string };

export const LONGEST_COORDINATES = 100;

const EXAMPLE = 'Write them like N 49° 56.031 E 008° 38.564.';
const NUMBERS = String.raw`(\d[\d\s.,]*?)`;
const BETWEEN = String.raw`[\s,;/|]*`;
/** Germans write O for east. It is west in French and Spanish, so what was understood is always shown back. */
const LETTERS_FIRST = new RegExp(`^([NS])\\s*${NUMBERS}${BETWEEN}([EWO])\\s*${NUMBERS}$`);
const LETTERS_LAST = new RegExp(`^${NUMBERS}([NS])${BETWEEN}${NUMBERS}([EWO])$`);
const FROM_A_MAP = /^([-+]?\d{1,3}[.,]\d+)[\s,;/|]+([-+]?\d{1,3}[.,]\d+)$/;

class Fault extends Error {}

export function readCoordinates(typed: string): ReadCoordinates {
  try {
    return { coordinates: parse(typed) };
  } catch (fault) {
    if (fault instanceof Fault) return { fault: fault.message };
    throw fault;
  }
}

function parse(typed: string): Coordinates {
  if (typed.length > LONGEST_COORDINATES) throw new Fault(`This is too long for coordinates. ${EXAMPLE}`);
  const text = typed
    .replace(/[°º˚'’′´`"”″]/g, ' ')
    .replace(/[−–]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/(\d)\. (?=\d)/g, '$1.')
    .trim()
    .replace(/[.,;]$/, '')
    .toUpperCase();

  const [, mapLatitude, mapLongitude] = FROM_A_MAP.exec(text) ?? [];
  if (mapLatitude && mapLongitude) {
    return inRange(Number(mapLatitude.replace(',', '.')), Number(mapLongitude.replace(',', '.')));
  }
  const first = LETTERS_FIRST.exec(text);
  const last = LETTERS_LAST.exec(text);
  const [northSouth, latitude, eastWest, longitude] =
    first?.slice(1) ?? [2, 1, 4, 3].map((group) => last?.[group]);
  if (!latitude || !longitude) throw new Fault(whyUnreadable(text));
  return inRange(
    degreesOf(latitude) * (northSouth === 'S' ? -1 : 1),
    degreesOf(longitude) * (eastWest === 'W' ? -1 : 1),
  );
}

function whyUnreadable(text: string): string {
  if (/\d/.test(text) && /[A-DF-MP-RT-VX-Z(?*+]/.test(text)) {
    return 'This still has letters or a formula in its numbers. Work them out, and type the result.';
  }
  const halves = Number(/[NS]/.test(text)) + Number(/[EWO]/.test(text));
  const isHalf = halves === 1 || /^[-+]?\d+[.,]\d+$/.test(text);
  return isHalf
    ? `This is only one half of a position. ${EXAMPLE}`
    : `These are no coordinates that can be read. ${EXAMPLE}`;
}

/** Degrees; degrees and minutes, with or without a space; or degrees, minutes and seconds. */
function degreesOf(half: string): number {
  const spaced = half
    .trim()
    .replace(/,\s?(?=\d)/, '.')
    .replace(/^(\d{2,3})(\d\d\.\d+)$/, '$1 $2');
  if (!/^(\d{1,3} (\d{1,2} )?)?\d{1,3}(\.\d+)?$/.test(spaced) || / \d{3}(\.|$)/.test(spaced)) {
    throw new Fault(`"${half.trim()}" is not degrees and minutes. ${EXAMPLE}`);
  }
  const [degrees = 0, minutes = 0, seconds = 0] = spaced.split(' ').map(Number);
  if (minutes >= 60 || seconds >= 60)
    throw new Fault('Minutes and seconds must be under 60. Check the numbers.');
  return degrees + minutes / 60 + seconds / 3600;
}

function inRange(latitude: number, longitude: number): Coordinates {
  if (Math.abs(latitude) > 90 || Math.abs(longitude) > 180) {
    throw new Fault(
      'A latitude goes up to 90° and a longitude up to 180°. Check the numbers, and their order.',
    );
  }
  return { latitude, longitude };
}

/** As a listing has them, with `between` parting the halves. */
export function formatCoordinates({ latitude, longitude }: Coordinates, between = ' '): string {
  const half = (angle: number, letters: string, width: number): string => {
    const thousandths = Math.round(Math.abs(angle) * 60_000);
    const degrees = String(Math.floor(thousandths / 60_000)).padStart(width, '0');
    const minutes = ((thousandths % 60_000) / 1000).toFixed(3).padStart(6, '0');
    return `${letters.charAt(angle < 0 && thousandths > 0 ? 1 : 0)} ${degrees}° ${minutes}`;
  };
  return half(latitude, 'NS', 2) + between + half(longitude, 'EW', 3);
}
