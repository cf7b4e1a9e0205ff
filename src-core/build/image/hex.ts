import MemoryMap from 'nrf-intel-hex';
import { OwnerError } from '../../base/owner-error';

/** Runs of bytes by the address at which each starts. What lies between them is left unsaid. */
export type Blocks = ReadonlyMap<number, Uint8Array>;

/** Plain bytes start at address 0. */
export function toIntelHex(contents: Uint8Array | Blocks): string {
  const blocks: Blocks = contents instanceof Uint8Array ? new Map([[0, contents]]) : contents;
  return `${new MemoryMap(blocks).asHexString()}\n`;
}

export function fromIntelHex(text: string): Blocks {
  try {
    // The parser refuses blank lines and a byte order mark, which editors leave behind.
    const records = text.trim().split(/\s+/);
    // It would drop an odd digit, and read the rest of that line shifted.
    if (records.some(({ length }) => length % 2 === 0)) throw new SyntaxError('A record has half a byte.');
    return new Map(MemoryMap.fromHex(records.join('\n')));
  } catch (cause) {
    throw new OwnerError('This is not a whole, undamaged Intel HEX file.', 'Build or download it again.', {
      cause,
    });
  }
}

/** The pages that the blocks touch, in order, filled up with the 0xFF of blank flash. */
export function toPages(blocks: Blocks, pageBytes: number): Blocks {
  const filled = [...blocks].filter(([, bytes]) => bytes.length > 0);
  return new Map(new MemoryMap(filled).paginate(pageBytes));
}
