/** What each way of writing coordinates is read into. A text that cannot be read throws an `OwnerError`. */

export interface Coordinates {
  /** In degrees, north and east. */
  latitude: number;
  longitude: number;
}

export interface ParsedCoordinates {
  coordinates: Coordinates;
  /** Why the owner may have meant another place, and what to do about it. */
  doubt?: string;
}

export const EXAMPLE = 'Write them like N 49° 56.031 E 008° 38.564.';
