/**
 * The one way in which Cachesmith writes a file. write-file-atomic and atomically call `write` once and ignore
 * how much it took, so on a full disk they put a cut-off file in the old one's place.
 */
import { randomBytes } from 'node:crypto';
import type { Stats } from 'node:fs';
import { access, constants, mkdir, open, readlink, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { OwnerError } from '../../src-core/base/owner-error';
import { errorCode, explainFileError, type Place, unlessMissing } from './file-errors';

interface WriteOptions extends Place {
  /** Whether missing folders are made. */
  makesFolders?: boolean;
  /** The permissions of a new file. One that is there keeps its own. */
  mode?: number;
}

type Contents = string | Uint8Array;

export const writeWhole = (path: string, contents: Contents, options?: WriteOptions): Promise<void> =>
  writeAllWhole(new Map([[path, contents]]), options);

/** No file is replaced until all are safe on the disk, each in a draft beside it. Fails with an `OwnerError`. */
export async function writeAllWhole(
  files: ReadonlyMap<string, Contents>,
  options: WriteOptions = {},
): Promise<void> {
  const drafts: { path: string; target: string; draft: string }[] = [];
  const explained = (path: string, work: () => Promise<void>): Promise<void> =>
    work().catch((error: unknown) => Promise.reject(explainFileError(error, 'write', path, options)));
  try {
    for (const [path, contents] of files) {
      await explained(path, async () => {
        if (options.makesFolders) await makeFolder(dirname(path));
        const target = await followLinks(path);
        const old = await replaceableFile(target);
        const draft = join(dirname(target), `.cachesmith-${randomBytes(6).toString('hex')}.tmp`);
        drafts.push({ path, target, draft });
        await writeDraft(draft, contents, old, options.mode);
      });
    }
    for (const { path, target, draft } of drafts) await explained(path, () => rename(draft, target));
  } catch (error) {
    await Promise.allSettled(drafts.map(({ draft }) => rm(draft)));
    throw error;
  }
}

/** Node's `recursive` says that there is no such folder, whether the disk is read-only or full. */
async function makeFolder(folder: string): Promise<void> {
  if (await unlessMissing(stat(folder))) return;
  if (dirname(folder) !== folder) await makeFolder(dirname(folder));
  await mkdir(folder).catch((error: unknown) => {
    if (errorCode(error) !== 'EEXIST') throw error;
  });
}

/** A link stays a link, also one whose file has gone. */
async function followLinks(path: string): Promise<string> {
  const real = await unlessMissing(realpath(path));
  if (real) return real;
  const link = await unlessMissing(readlink(path));
  return link ? followLinks(resolve(await realpath(dirname(path)), link)) : path;
}

/** A rename would go through a device, and through a file that the owner made read-only. */
async function replaceableFile(path: string): Promise<Stats | undefined> {
  const old = await unlessMissing(stat(path));
  if (old && !old.isFile()) {
    const what = old.isDirectory() ? 'it is a folder' : 'it is not a file';
    throw new OwnerError(`Cannot write ${path}: ${what}.`, 'Move it away, or choose another name.');
  }
  if (old) await access(path, constants.W_OK);
  return old;
}

async function writeDraft(path: string, contents: Contents, old?: Stats, mode?: number): Promise<void> {
  const file = await open(path, 'wx', old?.mode ?? mode);
  try {
    // This goes on after a short write, and so meets the error behind it.
    await file.writeFile(contents);
    if (old) {
      // Not every disk has owners and permissions, and not every user may give a file away.
      await file.chown(old.uid, old.gid).catch(() => undefined);
      await file.chmod(old.mode).catch(() => undefined);
    }
    await file.sync();
  } finally {
    await file.close();
  }
}
