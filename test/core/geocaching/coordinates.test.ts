import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCoordinates, readCoordinates } from '../../../src-core/base/coordinates/coordinates';
import { metresBetween } from '../../../src-core/base/coordinates/distance';
import { compileDesign } from '../../../src-core/run/compile';
import { seeded } from '../../support/effort';
import { designOf } from '../../support/odd-boxes';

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
  'N 49° 56.031 E 8.642733',
  'N 49° 56.031 E 008° 38.564.',
  "N 49' 56.031 E 008' 38.564",
  'N 49° 56.031" E 008° 38.564"',
  "N 49° 56.031' · E 008° 38.564'",
  'N 49° 56.031 – E 008° 38.564',
  "N 49° 56' 1,86''\nE 8° 38' 33,84''",
  'N 49° 56, 031 E 008° 38, 564',
  'N 49* 56.031 E 008* 38.564',
  'N°49 56.031 E°8 38.564',
  'N° 49.93385 E° 8.642733',
  'N° 4956.031 E° 00838.564',
  'N 49 56 031 E 008 38 564',
  "N 49°56'031 E 8°38'564",
  'N49.56.031 E008.38.564',
  'E 008° 38.564 N 49° 56.031',
  'North 49° 56.031 East 008° 38.564',
  '\u200eN 49° 56.031\u200b E 008° 38.564',
  'Final: N 49° 56.031 E 008° 38.564',
  'Station7: N49 56.031 / E08 38.564',
  'Stage 2 N 49° 56.031 E 008° 38.564',
  '@s3 (W) N49 56.031 E008 38.564',
  'Stage 2: 49° 56.031 N 8° 38.564 E',
  'N 49° 56.031 E 008° 38.564 (the old oak)',
  'N 49° 56.031 E 008° 38.564 (WGS84)',
  '(49.93385, 8.642733)',
  'Final: 49.93385, 8.642733',
  '49.93385° 8.642733°',
  '49. 93385 8. 642733',
  'Lat: 49.93385, Lon: 8.642733',
  'geo:49.93385,8.642733',
  'GEO:49.93385,8.642733,140;crs=wgs84;u=10',
  'geo:49.93385,8.642733?z=17',
  'geo:0,0?q=49.93385,8.642733(The%20oak)',
  'https://maps.google.com/?q=49.93385,8.642733&ll=49.9,8.6',
  'https://www.google.com/maps/search/?api=1&query=49.93385%2C8.642733',
  'https://www.google.com/maps/search/49.93385,+8.642733?entry=tts',
  'https://www.google.com/maps/dir/?api=1&origin=50.1,8.1&destination=49.93385,8.642733',
  'google.de/maps/place/49%C2%B056%2701.86%22N+8%C2%B038%2733.84%22E/@49.94,8.61,15z',
  'https://www.google.co.uk/maps/place/An+Oak/@49.94,8.61,15z/data=!4m14!1m7!3m6!8m2!3d50.11!4d8.68!3m5!8m2!3d49.93385!4d8.642733!16s?entry=ttu',
  'Final: https://www.openstreetmap.org/?mlat=49.93385&mlon=8.642733#map=15/49.9400/8.6100',
  'https://www.openstreetmap.org/search?lat=49.93385&lon=8.642733#map=15/49.9400/8.6100',
  'https://maps.apple.com/?ll=49.93385,8.642733&q=Dropped%20Pin',
  '32U E 474361 N 5531337',
  'UTM: 32 u 474360,7 5531337,1',
  '32U 0474361 5531337',
  '32N 474361mE 5531337mN',
])('%j is the same place', (typed) => {
  expect(understood(typed)).toBe('N 49° 56.031 E 008° 38.564');
});

test.each([
  ['47.648883, -122.348067', 'N 47° 38.933 W 122° 20.884'],
  ['S 33 59.9999 W 0 0.0001', 'S 34° 00.000 E 000° 00.000'],
  ["N 51° 30.250' W ° 12.345", 'N 51° 30.250 W 000° 12.345'],
  [`N 51° 30' 15.0" W ° 12' 20.7"`, 'N 51° 30.250 W 000° 12.345'],
  ['N ° 12.345 E 036° 49.000', 'N 00° 12.345 E 036° 49.000'],
  ['00° 00.000 E 037° 04.200', 'N 00° 00.000 E 037° 04.200'],
  ['N 51° 28.674 000° 00.000', 'N 51° 28.674 E 000° 00.000'],
  ['00° 00′ 00.00″ 000° 00′ 00.00″', 'N 00° 00.000 E 000° 00.000'],
  ['53° -9°', 'N 53° 00.000 W 009° 00.000'],
  ['N 53 W 9', 'N 53° 00.000 W 009° 00.000'],
  ['geo:53,-9', 'N 53° 00.000 W 009° 00.000'],
  ['N 49 56 31 E 8 38 34', 'N 49° 56.517 E 008° 38.567'],
  ['(47.648883, -122.348067)', 'N 47° 38.933 W 122° 20.884'],
  ['S 90° 00.000 W 180° 00.000', 'S 90° 00.000 W 180° 00.000'],
  // Another library worked out the UTM numbers here.
  ['56H 334369 6250948', 'S 33° 52.128 E 151° 12.558'],
  ['56S 334369 6250948', 'S 33° 52.128 E 151° 12.558'],
  ['32V 297354 6700648', 'N 60° 23.478 E 005° 19.326'],
])('%j is %s', (typed, place) => {
  expect([understood(typed), readCoordinates(typed).doubt]).toEqual([place, undefined]);
});

test.each([
  ['N 49° 56.031', 'only one half'],
  ['S1: N 49 56.031', 'only one half'],
  ['49.93385', 'only one half'],
  ['N 49° 34.5AB E 008° 38.564', 'letters or a formula'],
  ['N 49° 56.031 E 008° 38.5AB', 'letters or a formula'],
  ['N 49° 56.031 E 008° 38.5 AB', 'letters or a formula'],
  ['N 49° 56.031 E 008° 38.564 + A', 'letters or a formula'],
  ['N 49° 56.(3*7)+10 E 008° 38.564', 'letters or a formula'],
  ['49.93385° 8.6ABCDE°', 'letters or a formula'],
  ['N 49° 56.031 E 008° 38.282*2', 'not degrees and minutes'],
  ['N 49° 7*8 E 008° 2*19', 'not degrees and minutes'],
  ['N 49° 66.031 E 008° 38.564', 'under 60'],
  ['N 49° 56.031 E 008° 38.', 'cut short'],
  ['N 49° 56.031 E 008° 38', 'cut short'],
  ['N 49° 56.031 E 008°', 'cut short'],
  ['N 49° 56. E 008° 38.564', 'cut short'],
  ['N 49 56 031 E 008 38', 'cut short'],
  [`N 49° 56' 01.9" E 8° 38'`, 'cut short'],
  ['47.648883, -122.', 'cut short'],
  ['47.648883, -122', 'cut short'],
  ['N49.56.031 E008.38.', 'degrees or minutes'],
  ['N 51° 30.250 W 12.345', 'degrees or minutes'],
  ['N 49 56 031 E 008 38 56', 'seconds or in thousandths'],
  ['N49.56.31 E008.38.34', 'not degrees and minutes'],
  ["N 30.250' W 12.345'", 'not degrees and minutes'],
  [`N 49° 31" E 8° 34"`, 'not degrees and minutes'],
  [`N 56' 31" E 38' 34"`, 'not degrees and minutes'],
  ['49° 56.031 8° 38.564', 'Put N or S'],
  ['South 33.92487, 18.42406', 'Put N or S'],
  ['Lon/Lat: 8.642733, 49.93385', 'Put N or S'],
  ['POINT(8.642733 49.93385)', 'Put N or S'],
  ['[8.642733, 49.93385]', 'Put N or S'],
  ['Final - 49.93385, 8.642733', 'Put N or S'],
  ['122.348067, 47.648883', 'up to 90°'],
  ['S 90° 00.001 W 180° 00.000', 'up to 90°'],
  ['N 49 56.031 E 8 38.564 N 49 56.100 E 8 38.600', 'more than one position'],
  ['ED50: N 49° 56.031 E 008° 38.564', 'another datum'],
  ['N 49 56.031 and far from it E 8 38.564', 'no coordinates'],
  ['Stage 2 49 56.031 N 8 38.564 E', 'no coordinates'],
  ['49.93385 N 8.642733 E 120', 'no coordinates'],
  ['N 49 56.031 S 8 38.564', 'Put N or S'],
  ['N 49 56.031 E -8 38.564', 'no coordinates'],
  ['7, 14, 21, 28', 'Put N or S'],
  ['L 4 M 9 N 11 O 12', 'letters or a formula'],
  ['1.4.2.7', 'no coordinates'],
  ['', 'no coordinates'],
  ['32U 474361 553133', 'do not fit their zone'],
  ['32H 474361 1531336', 'do not fit their zone'],
  ['61U 474361 5531337', 'do not fit their zone'],
  ['32U MA 74359 31336', 'only UTM'],
  ['8FXCWJMV+G3', 'only UTM'],
  ['474361 5531337', 'only UTM'],
  ['https://maps.app.goo.gl/AbCd1234', 'paste the long address'],
  ['https://osm.org/go/0DwXabcd', 'paste the long address'],
  ['https://www.google.com/maps/place/An+Oak/@49.94,8.61,15z', 'copy its coordinates'],
  ['https://www.google.com/maps/dir/49.9,8.6/50.1,8.7/@50.0,8.65,11z', 'copy its coordinates'],
  ['https://www.google.com/maps?q=%E0%A4', 'copy its coordinates'],
  ['https://www.openstreetmap.org/node/1#map=15/49.9400/8.6100', 'copy its coordinates'],
  ['https://www.openstreetmap.org/?mlat=49.93385', 'copy its coordinates'],
  ['https://maps.example.org/?ll=8.642733,49.93385', 'copy its coordinates'],
  ['geo:0,0?q=Oak+Lane+4', 'copy its coordinates'],
  ['geo:49.93385,8.642733;crs=moon', 'copy its coordinates'],
  [`N 49 56.031${', '.repeat(500)}E 8 38.564`, 'too long'],
])('%j is refused with "%s"', (typed, words) => {
  expect(readCoordinates(typed).fault).toContain(words);
});

test.each([
  ['N 49° 56.031 E 008° 38.5', 'N 49° 56.031 E 008° 38.500', 'fewer digits'],
  ['N 49° E 008° 38.564', 'N 49° 00.000 E 008° 38.564', 'fewer digits'],
  ['49.93385, 8.64', 'N 49° 56.031 E 008° 38.400', 'fewer digits'],
  ['N° 49.934 E° 8.643', 'N 00° 49.934 E 000° 08.643', 'no degrees'],
  ['N 48° 23.400 O 004° 29.100', 'N 48° 23.400 E 004° 29.100', 'west in French'],
  ['18S 323394 4307396', 'N 38° 53.862 W 077° 02.190', 'not as south'],
  ['https://www.google.com/maps/@49.93385,8.642733,17z', 'N 49° 56.031 E 008° 38.564', 'no marker'],
  ['https://www.openstreetmap.org/#map=19/49.93385/8.642733', 'N 49° 56.031 E 008° 38.564', 'no marker'],
])('%j is %s, with the warning "%s"', (typed, place, words) => {
  expect(understood(typed)).toBe(place);
  const design = designOf('three-puzzles', (file) => (file.cache = { final: typed }));
  expect(compileDesign(design).problems).toMatchObject([
    { severity: 'warning', path: ['cache', 'final'], message: expect.stringContaining(words) },
  ]);
});

test.each([
  'N 49° 56.031 E 008° 38.564',
  'Final: N 49 56 031 E 008 38 564',
  'N49.56.031 E008.38.564',
  'N4956.031E00838.564',
  `49°56'01.9"N 8°38'33.8"E`,
  '(47.648883, -122.348067)',
  'geo:47.648883,-122.348067',
  '32U E 474361 N 5531337',
  '32N 474361 5531337',
  'https://www.google.com/maps/place/Oak/@49.94,8.61,15z/data=!3d49.93385!4d8.642733',
  'https://www.openstreetmap.org/?mlat=49.93385&mlon=8.642733',
])('wherever %j is cut off, it is not silently another place', (typed) => {
  const whole = readCoordinates(typed).coordinates;
  for (let length = 0; length < typed.length; length++) {
    const { coordinates, doubt } = readCoordinates(typed.slice(0, length));
    if (coordinates && !doubt)
      expect(metresBetween(whole, coordinates), typed.slice(0, length)).toBeLessThan(12);
  }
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
