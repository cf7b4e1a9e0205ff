import { expect, test } from 'vitest';
import { metresBetween } from '../../../../src-core/base/coordinates/distance';
import { plotAround, pointOf, positionAt } from '../../../../src-core/studio/bench/place-plot';

test('the plot holds places on both sides of the date line, to scale', () => {
  const places = [179.999, -179.998].map((longitude) => ({ at: { latitude: -60, longitude }, radiusM: 25 }));
  const plot = plotAround(places, 200, 100);
  const [west, east] = places.map(({ at }) => pointOf(plot, at));
  expect(Math.max(-west.x, east.x)).toBeLessThan(100);
  expect(((east.x - west.x) * plot.metresPerPx) / metresBetween(places[0].at, places[1].at)).toBeCloseTo(
    1,
    1,
  );
  expect(metresBetween(positionAt(plot, east), places[1].at)).toBeLessThan(0.01);
});
