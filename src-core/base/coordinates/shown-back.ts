import { formatCoordinates, readCoordinates } from './coordinates';

/** Typed coordinates as a listing spells them, or as they were typed if they cannot be read. */
export function shownBack(typed: string): string {
  const { coordinates } = readCoordinates(typed);
  return coordinates ? formatCoordinates(coordinates) : typed;
}
