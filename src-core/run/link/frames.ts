/** Wraps bytes in frames, and finds frames in a stream. */
import { crc16, littleEndian } from '../../base/bytes';
import {
  FRAME_CRC_BYTES,
  FRAME_END,
  FRAME_ESCAPE,
  FRAME_FLIP,
  LONGEST_FRAME,
  nameOf,
  REPORTS,
} from '../../model/engine/protocol';

/** A board that is reset in the middle of a frame is in its bootloader, which erases a page on this byte. */
const STK_PROG_PAGE = 0x64;
const NEVER_SENT = [FRAME_END, FRAME_ESCAPE, STK_PROG_PAGE];
/** They take 2 ms. */
const WAKE_UP_BYTES = 24;
/** The CRC is sent inverted and leaves this. A plain one leaves 0, and so would pass a stray zero byte after it. */
const GOOD_REMAINDER = 0xf0b8;

export function encodeFrame(contents: readonly number[]): Uint8Array {
  const whole = [...contents, ...littleEndian(~crc16(Uint8Array.from(contents)), FRAME_CRC_BYTES)];
  const escaped = whole.flatMap((byte) =>
    NEVER_SENT.includes(byte) ? [FRAME_ESCAPE, byte ^ FRAME_FLIP] : byte,
  );
  return Uint8Array.of(FRAME_END, ...escaped, FRAME_END);
}

/** A sleeping box is deaf for a millisecond after the first byte, and then listens only briefly. */
export const withWakeUp = (frame: Uint8Array): Uint8Array =>
  Uint8Array.of(...Array<number>(WAKE_UP_BYTES).fill(FRAME_END), ...frame);

/** Finds the undamaged frames in a stream, however it is cut up. */
export class FrameReader {
  /** For what a hobbyist's own code prints between the frames. */
  onText: (bytes: number[]) => void = () => undefined;

  private bytes: number[] = [];
  private isEscaped = false;

  *read(chunk: Uint8Array): Generator<Uint8Array> {
    const text: number[] = [];
    for (const byte of chunk) {
      if (byte === FRAME_END) {
        const frame = Uint8Array.from(this.bytes);
        this.bytes = [];
        const fits = frame.length > FRAME_CRC_BYTES && frame.length <= LONGEST_FRAME;
        if (fits && crc16(frame) === GOOD_REMAINDER) yield frame.subarray(0, -FRAME_CRC_BYTES);
      } else {
        if (byte !== FRAME_ESCAPE && this.bytes.length <= LONGEST_FRAME)
          this.bytes.push(this.isEscaped ? byte ^ FRAME_FLIP : byte);
        // No text in UTF-8 starts with the first byte of a report.
        if (nameOf(REPORTS, this.bytes[0]) === undefined) text.push(byte);
      }
      this.isEscaped = byte === FRAME_ESCAPE;
    }
    if (text.length > 0) this.onText(text);
  }
}
