/** What takes more than one request: the design, the tweaks and the log. */
import { unpackDesign } from '../../build/image/packed-design';
import { DESIGN_REQUEST, TUNED_VALUE } from '../../model/engine/messages';
import { CHUNK_BYTES } from '../../model/engine/protocol';
import type { RawTweak } from './box-contents';
import type { Order } from './box-controls';
import { isWholeLog, LONGEST_LOG_BYTES } from './play-log';
import { BoxIsGarbled } from './requester';

/** A request has less room than a reply. */
const WRITE_CHUNK_BYTES = 20;
const MOST_READINGS = 4;

export async function readPackedDesign(order: Order, byteCount: number): Promise<unknown> {
  const packed = new Uint8Array(byteCount);
  for (let offset = 0; offset < byteCount; offset += CHUNK_BYTES) {
    const chunk = await order('readDesign', DESIGN_REQUEST.write({ offset }));
    if (chunk.length !== Math.min(CHUNK_BYTES, byteCount - offset)) throw new BoxIsGarbled();
    packed.set(chunk, offset);
  }
  return unpackDesign(packed);
}

export async function readTweaks(order: Order, count: number): Promise<RawTweak[]> {
  const tweaks: RawTweak[] = [];
  for (let index = 0; index < count; index++) {
    const data = await order('readTweak', [index]);
    if (data.length !== TUNED_VALUE.bytes) throw new BoxIsGarbled();
    tweaks.push(TUNED_VALUE.read(data));
  }
  return tweaks;
}

/** A game may go on meanwhile, so it reads until two readings agree. */
export async function readLogBytes(order: Order): Promise<Uint8Array> {
  let last: number[] = [];
  for (let reading = 0; reading < MOST_READINGS; reading++) {
    const bytes: number[] = [];
    for (let offset = 0; offset === bytes.length && offset <= LONGEST_LOG_BYTES; offset += CHUNK_BYTES) {
      bytes.push(...(await order('readLog', [offset])));
    }
    if (String(bytes) === String(last)) break;
    last = bytes;
  }
  if (!isWholeLog(last.length)) throw new BoxIsGarbled();
  return Uint8Array.from(last);
}

export async function writeLogBytes(order: Order, bytes: Uint8Array): Promise<void> {
  for (let offset = 0; offset < bytes.length; offset += WRITE_CHUNK_BYTES) {
    await order('writeLog', [offset, ...bytes.subarray(offset, offset + WRITE_CHUNK_BYTES)]);
  }
  await order('keepLog', [bytes.length]);
}
