/** What the studio adds to the engine and the records, in an image that it uploads. */
import { int, type NumberField, pointerTo, Struct, type Target, uint } from './struct';

/** An image ends in a CRC-16 of itself. */
export const IMAGE_CRC_BYTES = 2;

type StructWith<Name extends string> = Struct<Record<Name, NumberField>>;

export interface ImageStructs {
  range: StructWith<'least' | 'most' | 'bytes'>;
  setting: StructWith<'address' | 'range'>;
  header: StructWith<
    'imageEnd' | 'imageId' | 'packedDesign' | 'packedDesignBytes' | 'settings' | 'settingCount' | 'ranges'
  >;
}

export const imageStructsOn = (target: Target): ImageStructs => ({
  range: new Struct(
    'Range',
    'What a setting may be tuned to.',
    { least: int(4), most: int(4), bytes: uint(1) },
    target,
  ),
  setting: new Struct(
    'Setting',
    'One for each number of the design file, in the order of the file.',
    { address: pointerTo('void', 'null if it cannot be tuned'), range: uint(1) },
    target,
  ),
  header: new Struct(
    'ImageHeader',
    'By this the studio also knows an image in the flash of a board.',
    {
      imageEnd: pointerTo('uint8_t', 'the image ends in a CRC of itself'),
      imageId: uint(4),
      packedDesign: pointerTo('uint8_t'),
      packedDesignBytes: uint(2),
      settings: pointerTo('Setting'),
      settingCount: uint(2),
      ranges: pointerTo('Range'),
    },
    target,
  ),
});
