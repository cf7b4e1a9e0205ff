import crc16kermit from 'crc/calculators/crc16kermit';
import crc32 from 'crc/calculators/crc32';
import { crc16, numberAt } from '../../src-core/base/bytes';
import type { Blocks } from '../../src-core/build/image/hex';
import { unpackDesign } from '../../src-core/build/image/packed-design';
import { atmega328pAt16Mhz } from '../../src-core/catalog/boards/atmega328p/atmega328p';
import { readValue } from '../../src-core/design/file/read-design';
import type { Design } from '../../src-core/design/schema/design';
import { IMAGE_CRC_BYTES, imageStructsOn } from '../../src-core/model/engine/image-header';
import { flatten } from './common/pages';

const HEADER = imageStructsOn(atmega328pAt16Mhz).header;
const [END, ID] = [HEADER.placeOf('imageEnd'), HEADER.placeOf('imageId')];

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
    if (numberAt(image, header + END.offset, END.bytes) !== image.length) continue;
    const at = header + ID.offset;
    const withoutId = image
      .slice()
      .fill(0, at, at + ID.bytes)
      .fill(0, -IMAGE_CRC_BYTES);
    const { imageId, packedDesign, packedDesignBytes } = HEADER.read(image, header);
    if (imageId !== (crc32(withoutId) >>> 0 || 1)) continue;
    const packed = image.subarray(packedDesign, packedDesign + packedDesignBytes);
    return { id: imageId, design: readValue(unpackDesign(packed)).design };
  }
  return undefined;
}
