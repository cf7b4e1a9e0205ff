/** The design as an image carries it, so that a box can give it back. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { OwnerError } from '../../base/owner-error';
import { leavesOf, type Path } from '../../base/path';
import type { Design } from '../../design/schema/design';
import { COMMON_PHRASES } from './common-phrases';

const dictionary = strToU8(COMMON_PHRASES);

/** The notes and a recorded win stay behind, since any finder with a cable can read the chip. */
export const withoutPrivate = (design: Design): Design => ({
  ...design,
  notes: undefined,
  recordedWin: undefined,
});

export const packDesign = (design: Design): Uint8Array =>
  deflateSync(strToU8(JSON.stringify(withoutPrivate(design))), { dictionary });

export function unpackDesign(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(strFromU8(inflateSync(bytes, { dictionary })));
  } catch (cause) {
    throw new OwnerError('The design on the box did not arrive whole.', 'Try again.', { cause });
  }
}

/**
 * The link calls a value by its place among the numbers of the packed design. That needs no knowledge of the
 * records, so a later release can read the tweaks of an older box.
 */
export const settingsOf = (packed: unknown): Path[] =>
  leavesOf(packed)
    .filter(({ value }) => typeof value === 'number')
    .map(({ path }) => path);
