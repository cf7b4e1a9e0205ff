/** The design as an image carries it, so that a box can give it back. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { leavesOf, type Path } from '../design/path';
import type { Design } from '../design/schema';

export const packDesign = (design: Design): Uint8Array => deflateSync(strToU8(JSON.stringify(design)));

export const unpackDesign = (bytes: Uint8Array): unknown => JSON.parse(strFromU8(inflateSync(bytes)));

/**
 * The link calls a value by its place among the numbers of the packed design. That needs no knowledge of the
 * records, so a later release can read the tweaks of an older box.
 */
export const settingsOf = (packed: unknown): Path[] =>
  leavesOf(packed)
    .filter(({ value }) => typeof value === 'number')
    .map(({ path }) => path);
