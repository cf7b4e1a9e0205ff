import crc16kermit from 'crc/calculators/crc16kermit';

/** Lowest byte first, as the chip keeps numbers. */
export const littleEndian = (number: number, width: number): number[] =>
  Array.from({ length: width }, (_, index) => (number >>> (8 * index)) & 0xff);

export const numberAt = (bytes: Uint8Array, offset: number, width: number): number =>
  bytes.subarray(offset, offset + width).reduceRight((number, byte) => number * 256 + byte, 0);

export function signedNumberAt(bytes: Uint8Array, offset: number, width: number): number {
  const spareBits = 32 - 8 * width;
  return (numberAt(bytes, offset, width) << spareBits) >> spareBits;
}

/** avr-libc's `_crc_ccitt_update` from 0xFFFF. Over bytes that end in their own CRC, it is 0. */
export const crc16 = (bytes: Uint8Array): number => crc16kermit(bytes, 0xffff);
