import type { Blocks } from '../../../src-core/build/image/hex';

/** Where the bootloader hands over to the program. */
export const START_ADDRESS = 0;
const BLANK = 0xff;

export const isBlank = (page: Uint8Array): boolean => page.every((byte) => byte === BLANK);

export const isSame = (page: Uint8Array, other: Uint8Array | undefined): boolean =>
  other !== undefined && Buffer.compare(page, other) === 0;

export const pagesWhere = (pages: Blocks, isKept: (page: Uint8Array, address: number) => boolean): Blocks =>
  new Map([...pages].filter(([address, page]) => isKept(page, address)).sort(([a], [b]) => a - b));

/** The flash up to the last page, blank where no page is given. */
export function flatten(pages: Blocks): Uint8Array {
  const end = Math.max(0, ...[...pages].map(([address, { length }]) => address + length));
  const flash = new Uint8Array(end).fill(BLANK);
  for (const [address, page] of pages) flash.set(page, address);
  return flash;
}
