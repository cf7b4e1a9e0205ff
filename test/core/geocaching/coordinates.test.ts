import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCoordinates, readCoordinates } from '../../../src-core/geocaching/coordinates';

const understood = (typed) => {
  const { coordinates, fault } = readCoordinates(typed);
  return coordinates ? formatCoordinates(coordinates) : fault;
};

test.each([
  'N 49° 56.031 E 008° 38.564',
  'N49 56.031 E8 38.564',
  'N4956.031E00838.564',
  "n 49°56.031' e 008°38.564′",
  'N 49° 56.031 / E 008° 38.564',
  'N 49° 56.031 | E 008° 38.564',
  'N 49° 56.031, E 008° 38.564',
  'N 49° 56.031\r\nE 008° 38.564',
  'N 49° 56,031 O 008° 38,564',
  'N 49° 56. 031 E 008° 38. 564\u00a0',
  `49°56'01.86"N 8°38'33.84"E`,
  'N 49° 56′ 1,86″, E 8° 38′ 33,84″',
  '49.93385, 8.642733',
  '49,93385, 8,642733',
  '49,93385 8,642733',
  'N 49.93385° E 8.642733°',
])('%j is the same place', (typed) => {
  expect(understood(typed)).toBe('N 49° 56.031 E 008° 38.564');
});

test.each([
  ['47.648883, -122.348067', 'N 47° 38.933 W 122° 20.884'],
  ['S 33 59.9999 W 0 0.0001', 'S 34° 00.000 E 000° 00.000'],
  ['N 49° 56.031', 'only one half'],
  ['49.93385', 'only one half'],
  ['N 49° 34.5AB E 008° 38.564', 'letters or a formula'],
  ['N 49° 66.031 E 008° 38.564', 'under 60'],
  ['N 49 56 031 E 008 38 564', 'not degrees and minutes'],
  ['122.348067, 47.648883', 'up to 90°'],
  ['', 'no coordinates'],
])('%j gives "%s"', (typed, words) => {
  expect(understood(typed)).toContain(words);
});

test('what is shown back reads as itself, and any text gives a place on Earth or a sentence', () => {
  const position = fc.record({
    latitude: fc.double({ min: -90, max: 90, noNaN: true }),
    longitude: fc.double({ min: -180, max: 180, noNaN: true }),
  });
  fc.assert(
    fc.property(position, (each) => understood(formatCoordinates(each)) === formatCoordinates(each)),
    { seed: 1 },
  );

  const pieces = fc.constantFrom('N', 'S', 'E', 'O', '49', '8', '56', '031', '.', ',', ' ', '°', '-', "'");
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 16 }), (typed) => {
      const { coordinates, fault } = readCoordinates(typed.join(''));
      return coordinates
        ? Math.abs(coordinates.latitude) <= 90 && Math.abs(coordinates.longitude) <= 180
        : fault.endsWith('.');
    }),
    { seed: 1, numRuns: 3000 },
  );
});
