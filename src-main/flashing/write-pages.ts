import type { Blocks } from '../../src-core/image/hex';
import { OwnerError } from '../../src-core/owner-error';
import { isSame, pagesWhere, START_ADDRESS } from './pages';
import type { Stk500 } from './stk500';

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
  for (const [index, [address, page]] of others.entries()) {
    job.onPage('verifying', index / others.length);
    await verify(bootloader, address, page);
  }

  await bootloader.writePage(START_ADDRESS, job.firstPage);
  await verify(bootloader, START_ADDRESS, job.firstPage).catch(async (error: unknown) => {
    await bootloader.writePage(START_ADDRESS, job.haltingPage).catch(() => undefined);
    throw error;
  });
}

async function verify(bootloader: Stk500, address: number, page: Uint8Array): Promise<void> {
  const isKept = async (): Promise<boolean> => isSame(page, await bootloader.readPage(address, page.length));
  // The second reading tells a bad page from noise on the cable.
  if ((await isKept()) || (await isKept())) return;
  throw new OwnerError(
    `The board did not keep what was written to it (the page at address ${address} differs).`,
    'Upload again with another cable. If that fails too, the chip is worn out.',
  );
}
