import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCoordinates, readCoordinates } from '../../../src-core/geocaching/coordinates';
import { seeded } from '../../support/effort';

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
  [`N 49 56.031${', '.repeat(50)}E 8 38.564`, 'too long'],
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
    seeded(100),
  );

  const pieces = fc.constantFrom('N', 'S', 'E', 'O', '49', '8', '56', '031', '.', ',', ' ', '°', '-', "'");
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 16 }), (typed) => {
      const { coordinates, fault } = readCoordinates(typed.join(''));
      return coordinates
        ? Math.abs(coordinates.latitude) <= 90 && Math.abs(coordinates.longitude) <= 180
        : fault.endsWith('.');
    }),
    seeded(3000),
  );
});

test('any place, typed in any of the ways of geocachers, is that place', () => {
  const any = (...choices) => fc.constantFrom(...choices);
  const half = (letters, mostDegrees, width) =>
    fc
      .record({
        letter: any(...letters),
        degrees: fc.nat(mostDegrees - 1),
        thousandths: fc.nat(59_999),
        isPadded: fc.boolean(),
        sign: any('° ', '°', ' ', 'º ', ' ° '),
        point: any('.', ',', '. '),
        mark: any('', "'", '′', '’'),
      })
      .map(({ letter, degrees, thousandths, isPadded, sign, point, mark }) => {
        const [whole, minutes] = [String(degrees), (thousandths / 1000).toFixed(3)];
        const numbers = isPadded ? [whole.padStart(width, '0'), minutes.padStart(6, '0')] : [whole, minutes];
        const angle = (degrees + thousandths / 60_000) * (/[SW]/i.test(letter) ? -1 : 1);
        return { letter, angle, numbers: numbers.join(sign).replace('.', point) + mark };
      });
  const [space, between] = [any('', ' ', '\u{a0}'), any(' ', ', ', ' / ', '\r\n', '\t', '; ')];
  const halves = fc.tuple(half('NSns', 90, 2), half('EWOew', 180, 3));
  const property = fc.property(halves, space, between, fc.boolean(), (halves, space, between, isLast) => {
    const typed = halves.map(({ letter, numbers }) => (isLast ? [numbers, letter] : [letter, numbers]));
    const { coordinates } = readCoordinates(typed.map((each) => each.join(space)).join(between));
    expect(coordinates.latitude).toBeCloseTo(halves[0].angle, 9);
    expect(coordinates.longitude).toBeCloseTo(halves[1].angle, 9);
  });
  fc.assert(property, seeded(500));
});
