import { toPages } from '../../../src-core/build/image/hex';
import { isBlank, START_ADDRESS } from '../common/pages';
import type { Flash, Reading } from '../common/upload-method';
import { type Commands, LONGEST_READ_BYTES } from './commands';
import { readHaltingPage } from './halting-page';

/** So many blank pages in a row are taken as the end of a sketch. */
const BLANK_PAGES_AT_END = 4;

/**
 * What the wanted pages hold now. An unknown sketch is read to its end, so that its backup does not depend on
 * pages that a later upload may overwrite.
 */
export async function readFlash(
  commands: Commands,
  reading: Reading,
  { flashBytes, pageBytes }: { flashBytes: number; pageBytes: number },
): Promise<Flash> {
  const pages = new Map(reading.known);
  const wantedEnd = Math.max(...reading.wanted.keys()) + pageBytes;
  // The page in which a known image ends is not known itself, and a backup needs it under a shorter program too.
  const knownEnd = Math.max(...reading.known.keys()) + pageBytes;
  let cutUpload: Flash['cutUpload'];
  let blankRun = 0;
  for (let address = START_ADDRESS; address < flashBytes; address += pageBytes) {
    const isWholeWanted = reading.known.size === 0 && !cutUpload;
    const isInSketch = address === knownEnd || (isWholeWanted && blankRun < BLANK_PAGES_AT_END);
    if (pages.has(address) || !(isInSketch || reading.wanted.has(address))) continue;
    reading.onPage(Math.min(1, address / wantedEnd));
    const bytes = await commands.read(address, Math.min(LONGEST_READ_BYTES, flashBytes - address));
    for (const [at, page] of toPages(new Map([[address, bytes]]), pageBytes)) {
      pages.set(at, page);
      blankRun = isBlank(page) ? blankRun + 1 : 0;
      if (at === START_ADDRESS) cutUpload = readHaltingPage(page);
    }
  }
  return { pages, cutUpload };
}
