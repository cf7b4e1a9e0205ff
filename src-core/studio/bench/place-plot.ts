/** A flat plot of the ground around a journey's places. North is up. */
import type { Coordinates } from '../../base/coordinates/coordinates';
import { kindOfStage } from '../../catalog/puzzles/list';
import type { Design } from '../../design/schema/design';

const METRES_PER_DEGREE = 111_320;

export interface PlottedPlace {
  at: Coordinates;
  radiusM: number;
}

export interface Plot {
  centre: Coordinates;
  metresPerPx: number;
}

/** From the middle of the plot, right and down. */
export interface PlotPoint {
  x: number;
  y: number;
}

export const placesOf = ({ stages }: Design): PlottedPlace[] =>
  stages.flatMap((stage) => kindOfStage(stage).places?.(stage) ?? []);

/** The short way round, for places on both sides of the date line. */
const wrapped = (longitude: number): number => longitude - 360 * Math.round(longitude / 360);
const narrowing = ({ latitude }: Coordinates): number => Math.max(0.01, Math.cos((latitude * Math.PI) / 180));

export function pointOf({ centre, metresPerPx }: Plot, { latitude, longitude }: Coordinates): PlotPoint {
  const pxPerDegree = METRES_PER_DEGREE / metresPerPx;
  return {
    x: wrapped(longitude - centre.longitude) * narrowing(centre) * pxPerDegree,
    y: (centre.latitude - latitude) * pxPerDegree,
  };
}

export function positionAt({ centre, metresPerPx }: Plot, { x, y }: PlotPoint): Coordinates {
  const degreesPerPx = metresPerPx / METRES_PER_DEGREE;
  return {
    latitude: Math.min(90, Math.max(-90, centre.latitude - y * degreesPerPx)),
    longitude: wrapped(centre.longitude + (x * degreesPerPx) / narrowing(centre)),
  };
}

/** Shows every place with its circle, and room to be wrong around them. */
export function plotAround(places: readonly PlottedPlace[], widthPx: number, heightPx: number): Plot {
  const inMetres = { centre: places[0]?.at ?? { latitude: 0, longitude: 0 }, metresPerPx: 1 };
  if (places.length === 0) return inMetres;
  const extent = (axis: keyof PlotPoint): [middle: number, size: number] => {
    const edges = places.flatMap(({ at, radiusM }) =>
      [-radiusM, radiusM].map((by) => pointOf(inMetres, at)[axis] + by),
    );
    return [(Math.min(...edges) + Math.max(...edges)) / 2, Math.max(...edges) - Math.min(...edges)];
  };
  const [[x, width], [y, height]] = [extent('x'), extent('y')];
  const room = places.length === 1 ? 4 : 1.7;
  return {
    centre: positionAt(inMetres, { x, y }),
    metresPerPx: room * Math.max(width / widthPx, height / heightPx),
  };
}

export const describeMetres = (metres: number): string =>
  metres < 999.5 ? `${Math.round(metres)} m` : `${(metres / 1000).toFixed(metres < 99_950 ? 1 : 0)} km`;
