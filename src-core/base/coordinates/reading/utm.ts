/** UTM as geocaching sites and GPS units write it: 32U E 474361 N 5531337. */
import proj4 from 'proj4';
import { OwnerError } from '../../owner-error';
import type { Coordinates, ParsedCoordinates } from './parsed';

const METRES = String.raw`(\d{1,8}(?:[.,]\d{1,9})?)`;
const UTM = new RegExp(
  String.raw`^(?:\p{L}[^:]{0,40}: ?)?(?:UTM:? ?)?(?:ZONE )?(\d{1,2}) ?([A-Z])[ ,]{1,2}(?:E:? ?)?(?=\d{6})${METRES}(?: ?M)?(?: ?E)?` +
    String.raw`[ ,;/]{1,3}(?:N:? ?)?${METRES}(?: ?M)?(?: ?N)?\.?$`,
  'u',
);

/** Eight degrees each, from 80° south. The last goes on to 84° north. */
const BANDS = 'CDEFGHJKLMNPQRSTUVWX';
const [SOUTHMOST, NORTHMOST, BAND_DEGREES] = [-80, 84, 8];
/** A map sheet keeps its band a little way past the edge. */
const MARGIN_DEGREES = 0.5;
const [LEAST_EASTING, MOST_EASTING, MOST_NORTHING] = [100_000, 900_000, 10_000_000];

/** Returns nothing for a text in another form. */
export function readUtm(text: string): ParsedCoordinates | undefined {
  const [, zone, letter, ...metres] = UTM.exec(text.toUpperCase()) ?? [];
  if (!letter) return undefined;
  const [easting = 0, northing = 0] = metres.map((number) => Number(number.replace(',', '.')));
  const band = BANDS.indexOf(letter);
  const isOnGrid = easting >= LEAST_EASTING && easting <= MOST_EASTING && northing <= MOST_NORTHING;
  if (Number(zone) < 1 || Number(zone) > 60 || band < 0 || !isOnGrid) throw misfit();

  const within = (south: number, north: number): Coordinates | undefined => {
    const grid = `+proj=utm +zone=${Number(zone)} +datum=WGS84${south < 0 ? ' +south' : ''}`;
    const [longitude = NaN, latitude = NaN] = proj4(grid).inverse([easting, northing]);
    return latitude >= south - MARGIN_DEGREES && latitude <= north + MARGIN_DEGREES
      ? { latitude, longitude }
      : undefined;
  };
  const edge = SOUTHMOST + band * BAND_DEGREES;
  const inBand = within(edge, letter === 'X' ? NORTHMOST : edge + BAND_DEGREES);
  // Some write N or S for the half of the Earth, though both are also bands, and both lie in the north.
  const inHalf = letter === 'N' ? within(0, NORTHMOST) : letter === 'S' ? within(SOUTHMOST, 0) : undefined;
  const coordinates = inBand ?? inHalf;
  if (!coordinates) throw misfit();
  const doubts: Record<string, string> = {
    N: 'N is read as the band just north of the equator. If the place is not there, the last number is cut short.',
    S: 'S is read as the band from 32° to 40° north, and not as south.',
  };
  const doubt = inBand && doubts[letter];
  return { coordinates, doubt: doubt && `${doubt} Check the place, and type it in degrees.` };
}

const misfit = (): OwnerError =>
  new OwnerError(
    'These UTM numbers do not fit their zone and its letter.',
    'Check that none is cut short, as in 32U E 474361 N 5531337.',
  );
