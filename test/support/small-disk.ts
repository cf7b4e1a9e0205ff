import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './scratch-folder';

const FILLER = 'filler';

/**
 * A real disk of 4 MB for the running test: see `lacksMounts`. It is at `folder` only for a program that is
 * started through `launcher`. The test reaches it through `outside`.
 */
export async function smallDisk() {
  const folder = scratchFolder();
  const script = 'mount -t tmpfs -o size=4m tmpfs "$0" && echo mounted && exec cat';
  const holder = spawn('unshare', ['-rm', 'sh', '-c', script, folder], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exited = once(holder, 'exit');
  onTestFinished(async () => void (holder.stdin.end(), await exited));
  await once(holder.stdout, 'data');

  const launcher = ['nsenter', `--target=${holder.pid}`, '--user', '--mount', '--preserve-credentials'];
  const outside = (name = '') => join(`/proc/${holder.pid}/root`, folder, name);
  const remount = (how) =>
    execFileSync(launcher[0], [...launcher.slice(1), 'mount', '-o', `remount,bind,${how}`, folder]);
  return {
    folder,
    launcher,
    outside,
    /** Hidden ones too. */
    files: () =>
      readdirSync(outside(), { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile() && entry.name !== FILLER)
        .map(({ name }) => name),
    /** With a little room left, a longer write is cut short and does not fail. */
    fill(freeBytes = 4096) {
      const { bavail, bsize } = statfsSync(outside());
      writeFileSync(outside(FILLER), Buffer.alloc(bavail * bsize - freeBytes));
    },
    lock: () => void remount('ro'),
    mend() {
      remount('rw');
      writeFileSync(outside(FILLER), '');
    },
  };
}

/** For `test.each`: the words of the message, and what brings it about. */
export const DISK_FAULTS = [
  ['the disk is full', (disk) => disk.fill()],
  ['the disk is read-only', (disk) => disk.lock()],
];
