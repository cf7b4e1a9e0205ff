/** Each frame lies between two END bytes and closes with a CRC-16. A byte after ESCAPE has one bit flipped. */
import { crc16, littleEndian } from '../../base/bytes';
import { LONGEST_FRAME, nameOf, REPORTS } from '../../model/engine/protocol';

const END = 0xc0;
const ESCAPE = 0xdb;
const FLIP = 0x20;
/** A board that is reset in the middle of a frame is in its bootloader, which erases a page on this byte. */
const STK_PROG_PAGE = 0x64;
const NEVER_SENT = [END, ESCAPE, STK_PROG_PAGE];
const CRC_BYTES = 2;
/** They take 2 ms. */
const WAKE_UP_BYTES = 24;
/** The CRC is sent inverted and leaves this. A plain one leaves 0, and so would pass a stray zero byte after it. */
const GOOD_REMAINDER = 0xf0b8;

export function encodeFrame(contents: readonly number[]): Uint8Array {
  const whole = [...contents, ...littleEndian(~crc16(Uint8Array.from(contents)), CRC_BYTES)];
  const escaped = whole.flatMap((byte) => (NEVER_SENT.includes(byte) ? [ESCAPE, byte ^ FLIP] : byte));
  return Uint8Array.of(END, ...escaped, END);
}

/** A sleeping box is deaf for a millisecond after the first byte, and then listens only briefly. */
export const withWakeUp = (frame: Uint8Array): Uint8Array =>
  Uint8Array.of(...Array<number>(WAKE_UP_BYTES).fill(END), ...frame);

/** Finds the undamaged frames in a stream, however it is cut up. */
export class FrameReader {
  /** For what a hobbyist's own code prints between the frames. */
  onText: (bytes: number[]) => void = () => undefined;

  private bytes: number[] = [];
  private isEscaped = false;

  *read(chunk: Uint8Array): Generator<Uint8Array> {
    const text: number[] = [];
    for (const byte of chunk) {
      if (byte === END) {
        const frame = Uint8Array.from(this.bytes);
        this.bytes = [];
        const fits = frame.length > CRC_BYTES && frame.length <= LONGEST_FRAME;
        if (fits && crc16(frame) === GOOD_REMAINDER) yield frame.subarray(0, -CRC_BYTES);
      } else {
        if (byte !== ESCAPE && this.bytes.length <= LONGEST_FRAME)
          this.bytes.push(this.isEscaped ? byte ^ FLIP : byte);
        // No text in UTF-8 starts with the first byte of a report.
        if (nameOf(REPORTS, this.bytes[0]) === undefined) text.push(byte);
      }
      this.isEscaped = byte === ESCAPE;
    }
    if (text.length > 0) this.onText(text);
  }
}
