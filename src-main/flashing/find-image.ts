import crc16kermit from 'crc/calculators/crc16kermit';
import crc32 from 'crc/calculators/crc32';
import { crc16, numberAt } from '../../src-core/base/bytes';
import { CRC_BYTES, FILE_OFFSET, ID_OFFSET } from '../../src-core/build/image/design-object';
import type { Blocks } from '../../src-core/build/image/hex';
import { unpackDesign } from '../../src-core/build/image/packed-design';
import { readValue } from '../../src-core/design/file/read-design';
import type { Design } from '../../src-core/design/schema/design';
import { flatten } from './common/pages';

const ID_BYTES = 4;

export interface FoundImage {
  id: number;
  /** As it was uploaded. Absent if this release cannot read it. */
  design?: Design;
}

/** The whole design image that these pages start with, if they do. */
export function findImage(pages: Blocks): FoundImage | undefined {
  const flash = flatten(pages);
  let remainder = crc16(new Uint8Array());
  for (let end = 1; end <= flash.length; end++) {
    remainder = crc16kermit(flash.subarray(end - 1, end), remainder);
    const image = remainder === 0 ? readHeader(flash.subarray(0, end)) : undefined;
    if (image) return image;
  }
  return undefined;
}

/** A header gives the image's length, then the CRC-32 that the image had before its id and CRC were filled in. */
function readHeader(image: Uint8Array): FoundImage | undefined {
  for (let header = 0; header < image.length; header++) {
    if (numberAt(image, header, ID_OFFSET) !== image.length) continue;
    const at = header + ID_OFFSET;
    const withoutId = image
      .slice()
      .fill(0, at, at + ID_BYTES)
      .fill(0, -CRC_BYTES);
    const id = numberAt(image, at, ID_BYTES);
    if (id === (crc32(withoutId) >>> 0 || 1)) return { id, design: designAt(image, header + FILE_OFFSET) };
  }
  return undefined;
}

function designAt(image: Uint8Array, pointer: number): Design | undefined {
  const [start, length] = [numberAt(image, pointer, 2), numberAt(image, pointer + 2, 2)];
  return readValue(unpackDesign(image.subarray(start, start + length))).design;
}
