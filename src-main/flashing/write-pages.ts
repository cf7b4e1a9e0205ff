import { setTimeout as sleep } from 'node:timers/promises';
import type { Blocks } from '../../src-core/image/hex';
import { OwnerError } from '../../src-core/owner-error';
import type { Stk500 } from './stk500';

const KEEP_ALIVE_MS = 200;
const START_ADDRESS = 0;
/** `rjmp` to itself. Blank flash would not do: the chip runs on through it. */
const HALT = Buffer.of(0xff, 0xcf);

export interface PageJob {
  pages: Blocks;
  /** Gets what the pages hold now. Nothing is written until it has resolved. */
  save(oldPages: Blocks): Promise<void>;
  onPage(step: 'saving' | 'writing' | 'verifying', done: number): void;
}

/**
 * Saves, writes and reads back every page. The page where the chip starts halts it until all others are proven,
 * since a mix of two programs, left by a pulled cable, can drive any pin.
 */
export async function writePages(bootloader: Stk500, job: PageJob): Promise<void> {
  const pages = [...job.pages];
  await bootloader.enterProgramming();

  const oldPages = new Map<number, Uint8Array>();
  for (const [address, bytes] of pages) {
    oldPages.set(address, await bootloader.readPage(address, bytes.length));
    job.onPage('saving', oldPages.size);
  }
  await keepAliveDuring(bootloader, job.save(oldPages));

  for (const [index, [address, bytes]] of pages.entries()) {
    await bootloader.writePage(address, address === START_ADDRESS ? Buffer.alloc(bytes.length, HALT) : bytes);
    job.onPage('writing', index + 1);
  }

  for (const [index, [address, bytes]] of pages.toSorted(([a], [b]) => b - a).entries()) {
    if (address === START_ADDRESS) await bootloader.writePage(address, bytes);
    if (Buffer.compare(await bootloader.readPage(address, bytes.length), bytes) !== 0)
      throw new OwnerError(
        `The board did not keep what was written to it (the page at address ${address} differs).`,
        'Upload again with another cable. If that fails too, the chip is worn out.',
      );
    job.onPage('verifying', index + 1);
  }
  await bootloader.leaveProgramming();
}

/** A slow disk can outlast the bootloader's patience. */
async function keepAliveDuring(bootloader: Stk500, work: Promise<void>): Promise<void> {
  const finished = work.then(() => true);
  while (!(await Promise.race([finished, sleep(KEEP_ALIVE_MS, false)]))) await bootloader.keepAlive();
}
