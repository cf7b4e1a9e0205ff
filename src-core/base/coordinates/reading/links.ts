/** Coordinates in a geo: address (RFC 5870) or a link to a map. Nothing is looked up. */
import { OwnerError } from '../../owner-error';
import { readDegrees } from './degrees';
import type { ParsedCoordinates } from './parsed';

const NUMBER = String.raw`(-?\d{1,3}(?:\.\d{1,20})?)`;
const PAIR = new RegExp(String.raw`^${NUMBER}, ?${NUMBER}$`);
const GEO_ADDRESS = new RegExp(String.raw`\bgeo:${NUMBER},${NUMBER}(?:,-?[\d.]{1,20})?(?=$|[;?])`, 'i');
const LINK = /(?:^|[ (<]|(?=https?:))(?:https?:\/\/)?((?:[a-z\d-]{1,63}\.){1,4}[a-z]{2,20})([/?#].*)/i;
const SHORT_LINK =
  /^(?:(?:maps\.app\.)?goo\.gl|g\.co|share\.google|maps\.apple|bit\.ly|tinyurl\.com)\/|^(?:www\.)?(?:osm|openstreetmap)\.org\/go\//;

const COPY_THEM = 'Right-click the place on the map, copy its coordinates and paste those.';

/** Where a link has its marker, and the middle of its map. A link to a named place or a route has no such middle. */
interface MapPlaces {
  marker?: string;
  middle?: string;
}

const MAPS: [host: RegExp, placesIn: (address: string) => MapPlaces][] = [
  [/(?:^|\.)google\.[a-z.]{2,6}$/, inGoogleMaps],
  [/(?:^|\.)(?:openstreetmap|osm)\.[a-z]{2,3}$/, inOpenStreetMap],
  [
    /^maps\.apple\.com$/,
    (address) => ({ marker: valueOf(address, 'coordinate|ll') ?? valueOf(address, 'q') }),
  ],
];

/** Returns nothing for a text that is no link. */
export function readLink(text: string): ParsedCoordinates | undefined {
  const geo = GEO_ADDRESS.exec(text);
  if (geo) return readGeoAddress(geo);
  const [, host, address] = LINK.exec(text) ?? [];
  if (!host || !address) return undefined;
  if (SHORT_LINK.test(host.toLowerCase() + address)) {
    throw new OwnerError(
      'A short link does not show its coordinates, and Cachesmith does not go online.',
      'Open it in a browser, and paste the long address or the coordinates from there.',
    );
  }
  const { marker, middle } = MAPS.find(([name]) => name.test(host.toLowerCase()))?.[1](address) ?? {};
  if (marker !== undefined) return readPlace(marker);
  if (middle === undefined) throw noPlace();
  return {
    ...readPlace(middle),
    doubt: `This link has no marker, so the middle of its map is taken. ${COPY_THEM}`,
  };
}

const noPlace = (): OwnerError =>
  new OwnerError('This link does not give the coordinates of one place.', COPY_THEM);

function readGeoAddress({ 1: latitude, 2: longitude, input }: RegExpExecArray): ParsedCoordinates {
  if (/;crs=(?!wgs84)/i.test(input)) throw noPlace();
  // Android puts the marker in a query, after 0,0 or the middle of the map.
  const query = valueOf(input, 'q');
  const isPlaceholder = Number(latitude) === 0 && Number(longitude) === 0;
  const isMarker = query !== undefined && (isPlaceholder || /^-?\d+\.\d+,/.test(query));
  return readPlace(isMarker ? query : `${latitude},${longitude}`);
}

function inGoogleMaps(address: string): MapPlaces {
  if (address.includes('/dir/')) return { marker: valueOf(address, 'destination') };
  // A place's own coordinates come last. Those after the @ are only the middle of the map.
  const pin = [...address.matchAll(new RegExp(`!3d${NUMBER}!4d${NUMBER}`, 'g'))].at(-1);
  const named = /\/(?:place|search)\/([^/?@]+)/.exec(address)?.[1];
  return {
    marker: pairOf(pin) ?? valueOf(address, 'q|query|daddr') ?? (named && decoded(named)),
    middle: pairOf(new RegExp(`/@${NUMBER},${NUMBER}`).exec(address)) ?? valueOf(address, 'll|center'),
  };
}

function inOpenStreetMap(address: string): MapPlaces {
  const both = (latitude: string, longitude: string): string | undefined =>
    valueOf(address, latitude) && `${valueOf(address, latitude)},${valueOf(address, longitude)}`;
  const isPlainMap = /^\/?[?#]/.test(address);
  const view = pairOf(new RegExp(String.raw`#map=[\d.]{1,5}/${NUMBER}/${NUMBER}`).exec(address));
  // "Show address" and "Query features" ask about one point.
  const asked = /^\/(?:search|query)\?/.test(address) ? both('lat', 'lon') : undefined;
  return {
    marker: both('mlat', 'mlon') ?? asked ?? valueOf(address, 'query'),
    middle: isPlainMap ? (view ?? both('lat', 'lon')) : undefined,
  };
}

const pairOf = (found: RegExpExecArray | null | undefined): string | undefined =>
  found?.slice(1, 3).join(',');

function valueOf(address: string, names: string): string | undefined {
  const value = new RegExp(`[?&](?:${names})=([^&#]+)`).exec(address)?.[1];
  return value && decoded(value);
}

function decoded(value: string): string {
  try {
    return decodeURIComponent(value.replaceAll('+', ' '));
  } catch {
    throw noPlace();
  }
}

function readPlace(written: string): ParsedCoordinates {
  const place = written.replace(/^loc:/, '').split('(')[0]?.trim() ?? '';
  // In a link a comma is never a decimal one, and whole degrees have no point.
  const pair = PAIR.exec(place)?.slice(1);
  try {
    return readDegrees(pair?.map((angle) => (angle.includes('.') ? angle : `${angle}.0`)).join(' ') ?? place);
  } catch (fault) {
    throw fault instanceof OwnerError ? noPlace() : fault;
  }
}
