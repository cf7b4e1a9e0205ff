import { OwnerError } from '../../../src-core/base/owner-error';
import type { Blocks } from '../../../src-core/build/image/hex';
import { PAGE_BYTES } from '../../../src-core/catalog/boards/atmega328p/chip/datasheet';
import { pagesWhere, START_ADDRESS } from '../common/pages';
import { LONGEST_READ_BYTES, type Stk500 } from './commands';

export interface PageJob {
  changed: Blocks;
  haltingPage: Uint8Array;
  /** What the first page holds in the end, be it changed or not. */
  firstPage: Uint8Array;
  /** Is called between pages, and may throw. */
  onPage(step: 'writing' | 'verifying', fraction: number): void;
}

/**
 * Writes and reads back the changed pages. The first page halts the chip until all others are proven, since a mix
 * of two programs can drive any pin. Even a change of one value needs that: the image's id shares a page with the
 * engine.
 */
export async function writePages(bootloader: Stk500, job: PageJob): Promise<void> {
  const others = [...pagesWhere(job.changed, (_, address) => address !== START_ADDRESS)];
  await bootloader.writePage(START_ADDRESS, job.haltingPage);
  await verify(bootloader, START_ADDRESS, job.haltingPage);

  for (const [index, [address, page]] of others.entries()) {
    job.onPage('writing', index / others.length);
    await bootloader.writePage(address, page);
  }
  const runs = joinNeighbours(others);
  for (const [index, [address, bytes]] of runs.entries()) {
    job.onPage('verifying', index / runs.length);
    await verify(bootloader, address, bytes);
  }

  await bootloader.writePage(START_ADDRESS, job.firstPage);
  await verify(bootloader, START_ADDRESS, job.firstPage).catch(async (error: unknown) => {
    await bootloader.writePage(START_ADDRESS, job.haltingPage).catch(() => undefined);
    throw error;
  });
}

type Run = [address: number, bytes: Uint8Array];

function joinNeighbours(pages: Run[]): Run[] {
  const runs: Run[] = [];
  for (const [address, page] of pages) {
    const last = runs.at(-1);
    if (last && last[0] + last[1].length === address && last[1].length < LONGEST_READ_BYTES)
      last[1] = Buffer.concat([last[1], page]);
    else runs.push([address, page]);
  }
  return runs;
}

async function verify(bootloader: Stk500, address: number, bytes: Uint8Array): Promise<void> {
  const findFault = async (): Promise<number> =>
    (await bootloader.read(address, bytes.length)).findIndex((byte, at) => byte !== bytes[at]);
  if ((await findFault()) < 0) return;
  // A second reading tells a bad page from noise on the cable.
  const fault = await findFault();
  if (fault < 0) return;
  const page = address + fault - (fault % PAGE_BYTES);
  throw new OwnerError(
    `The board did not keep what was written to it (the page at address ${page} differs).`,
    'Try again with another cable. If that fails too, the chip is worn out.',
  );
}
