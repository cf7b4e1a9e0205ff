/** SLIP framing (RFC 1055), with a CRC-16 at the end of each frame. */
import { crc16, littleEndian } from '../bytes';
import { LONGEST_FRAME } from './protocol';

const END = 0xc0;
const ESCAPE = 0xdb;
const ESCAPED_END = 0xdc;
const ESCAPED_ESCAPE = 0xdd;
const CRC_BYTES = 2;

export function encodeFrame(contents: readonly number[]): Uint8Array {
  const escaped = [...contents, ...littleEndian(crc16(Uint8Array.from(contents)), CRC_BYTES)].flatMap(
    (byte) => {
      if (byte === END) return [ESCAPE, ESCAPED_END];
      return byte === ESCAPE ? [ESCAPE, ESCAPED_ESCAPE] : [byte];
    },
  );
  return Uint8Array.of(END, ...escaped, END);
}

/** Finds the undamaged frames in a stream, however it is cut up. */
export class FrameReader {
  private bytes: number[] = [];
  private isEscaped = false;

  *read(chunk: Uint8Array): Generator<Uint8Array> {
    for (const byte of chunk) {
      if (byte === END) {
        const frame = Uint8Array.from(this.bytes);
        this.bytes = [];
        const fits = frame.length > CRC_BYTES && frame.length <= LONGEST_FRAME;
        if (fits && crc16(frame) === 0) yield frame.subarray(0, -CRC_BYTES);
      } else if (byte !== ESCAPE && this.bytes.length <= LONGEST_FRAME) {
        this.bytes.push(this.isEscaped ? (byte === ESCAPED_END ? END : ESCAPE) : byte);
      }
      this.isEscaped = byte === ESCAPE;
    }
  }
}
