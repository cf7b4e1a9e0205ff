/** Coordinates as geocachers type and paste them, on WGS 84. */
import { OwnerError } from '../owner-error';
import { readDegrees } from './reading/degrees';
import { readLink } from './reading/links';
import { type Coordinates, EXAMPLE, type ParsedCoordinates } from './reading/parsed';
import { readUtm } from './reading/utm';

export type { Coordinates };

export type ReadCoordinates =
  (ParsedCoordinates & { fault?: undefined }) | { coordinates?: undefined; doubt?: undefined; fault: string };

/** Room for a link to a map. */
export const LONGEST_COORDINATES = 1000;

export function readCoordinates(typed: string): ReadCoordinates {
  try {
    return parse(typed);
  } catch (fault) {
    if (fault instanceof OwnerError) return { fault: fault.message };
    throw fault;
  }
}

function parse(typed: string): ParsedCoordinates {
  if (typed.length > LONGEST_COORDINATES) throw new OwnerError('This is too long for coordinates.', EXAMPLE);
  // Text from a web page brings unseen marks with it.
  const text = typed
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  const understood = readLink(text) ?? readUtm(text) ?? readDegrees(text);
  const { latitude, longitude } = understood.coordinates;
  if (Math.abs(latitude) > 90 || Math.abs(longitude) > 180) {
    throw new OwnerError(
      'A latitude goes up to 90° and a longitude up to 180°.',
      'Check the numbers, and their order.',
    );
  }
  return understood;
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
