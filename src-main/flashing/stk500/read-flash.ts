import { type Blocks, toPages } from '../../../src-core/build/image/hex';
import { PAGE_BYTES } from '../../../src-core/catalog/boards/atmega328p/chip/datasheet';
import { readHaltingPage } from './halting-page';
import { isBlank, START_ADDRESS } from '../common/pages';
import { LONGEST_READ_BYTES, type Stk500 } from './commands';

/** So many blank pages in a row are taken as the end of a sketch. */
const BLANK_PAGES_AT_END = 4;

export interface Reading {
  /** The pages that the upload will cover. */
  wanted: Blocks;
  known: Blocks;
  flashBytes: number;
  /** Is called before each page, and may throw. */
  onPage(fraction: number): void;
}

/**
 * What the wanted pages hold now. An unknown sketch is read to its end, so that its backup does not depend on
 * pages that a later upload may overwrite.
 */
export async function readFlash(bootloader: Stk500, reading: Reading): Promise<Blocks> {
  const pages = new Map(reading.known);
  const wantedEnd = Math.max(...reading.wanted.keys()) + PAGE_BYTES;
  // The page in which a known image ends is not known itself, and a backup needs it under a shorter program too.
  const knownEnd = Math.max(...reading.known.keys()) + PAGE_BYTES;
  let isWholeWanted = pages.size === 0;
  let blankRun = 0;
  for (let address = START_ADDRESS; address < reading.flashBytes; address += PAGE_BYTES) {
    const isInSketch = address === knownEnd || (isWholeWanted && blankRun < BLANK_PAGES_AT_END);
    if (pages.has(address) || !(isInSketch || reading.wanted.has(address))) continue;
    reading.onPage(Math.min(1, address / wantedEnd));
    const bytes = await bootloader.read(address, Math.min(LONGEST_READ_BYTES, reading.flashBytes - address));
    for (const [at, page] of toPages(new Map([[address, bytes]]), PAGE_BYTES)) {
      pages.set(at, page);
      blankRun = isBlank(page) ? blankRun + 1 : 0;
      if (at === START_ADDRESS && readHaltingPage(page)) isWholeWanted = false;
    }
  }
  return pages;
}
