import crc16kermit from 'crc/calculators/crc16kermit';
import crc32 from 'crc/calculators/crc32';
import { crc16, numberAt } from '../../src-core/common/bytes';
import { CRC_BYTES, ID_OFFSET } from '../../src-core/image/design-object';
import type { Blocks } from '../../src-core/image/hex';
import { flatten } from './pages';

const ID_BYTES = 4;

/** The id of the whole design image that these pages start with, if they do. */
export function findImageId(pages: Blocks): number | undefined {
  const flash = flatten(pages);
  let remainder = crc16(new Uint8Array());
  for (let end = 1; end <= flash.length; end++) {
    remainder = crc16kermit(flash.subarray(end - 1, end), remainder);
    const id = remainder === 0 ? idOf(flash.subarray(0, end)) : undefined;
    if (id !== undefined) return id;
  }
  return undefined;
}

/** A seal gives the image's length, then the CRC-32 that the image had before it was sealed. */
function idOf(image: Uint8Array): number | undefined {
  for (let seal = 0; seal < image.length; seal++) {
    if (numberAt(image, seal, ID_OFFSET) !== image.length) continue;
    const at = seal + ID_OFFSET;
    const unsealed = image
      .slice()
      .fill(0, at, at + ID_BYTES)
      .fill(0, -CRC_BYTES);
    const id = numberAt(image, at, ID_BYTES);
    if (id === (crc32(unsealed) >>> 0 || 1)) return id;
  }
  return undefined;
}
