import type { Order } from './box-controls';
import { isWholeLog, LONGEST_LOG_BYTES } from './play-log';
import { CHUNK_BYTES } from './protocol';
import { BoxIsGarbled } from './requester';

/** A request has less room than a reply. */
const WRITE_CHUNK_BYTES = 20;
const MOST_READINGS = 4;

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
