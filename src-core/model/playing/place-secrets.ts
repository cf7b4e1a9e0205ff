import { formatCoordinates, readCoordinates } from '../../base/coordinates/coordinates';

/** The numbers that tell of a place: its degrees with their minutes, their thousandths, and its long numbers. */
export function secretsOfPlace(typed: string): string[][] {
  const { coordinates } = readCoordinates(typed);
  if (!coordinates) return [];
  const inMinutes = [...formatCoordinates(coordinates).matchAll(/(\d+)° (\d+)\.(\d+)/g)].flatMap(
    ([, degrees, minutes, thousandths = '']) => [`${Number(degrees)} ${minutes}`, thousandths],
  );
  const inDegrees = [coordinates.latitude, coordinates.longitude].map((angle) =>
    Math.abs(angle).toFixed(6).slice(0, -4),
  );
  return [...inMinutes, ...inDegrees, ...(typed.match(/\d{4,}/g) ?? [])].map((number) => [number]);
}
