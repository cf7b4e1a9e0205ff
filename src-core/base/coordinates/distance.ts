import geodesic from 'geographiclib-geodesic';
import type { Coordinates } from './coordinates';

export function metresBetween(from: Coordinates, to: Coordinates): number {
  return geodesic.Geodesic.WGS84.Inverse(from.latitude, from.longitude, to.latitude, to.longitude).s12 ?? 0;
}
