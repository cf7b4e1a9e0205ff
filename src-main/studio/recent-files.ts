import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { z } from 'zod';
import { OwnerError } from '../../src-core/base/owner-error';
import type { RecentFile } from '../../src-core/studio/contract/contract';
import { writeDataFile } from '../files/data-folder';

const MOST_FILES = 8;

/** The window asks for a file by this, so that it can reach only those that the owner once chose. */
const idOf = (path: string): string => createHash('sha256').update(path).digest('hex');

/** The designs last opened or saved, newest first. The list is a convenience: nothing fails for want of it. */
export class RecentFiles {
  private lastWrite: Promise<void> = Promise.resolve();

  constructor(private readonly listPath: string) {}

  add(path: string): void {
    this.lastWrite = this.lastWrite
      .then(async () => {
        const paths = [...new Set([path, ...(await this.read())])].slice(0, MOST_FILES);
        await writeDataFile(this.listPath, JSON.stringify(paths));
      })
      .catch(() => undefined);
  }

  /** A file on a stick that is not plugged in is left out, but not forgotten. */
  async list(): Promise<RecentFile[]> {
    await this.lastWrite;
    const paths = (await this.read()).filter((path) => existsSync(path));
    return paths.map((path) => ({ id: idOf(path), name: basename(path), folder: dirname(path) }));
  }

  async pathOf(id: string): Promise<string> {
    await this.lastWrite;
    const path = (await this.read()).find((each) => idOf(each) === id);
    if (!path) throw new OwnerError('That file is no longer among the recent ones.', 'Use Open.');
    return path;
  }

  private async read(): Promise<string[]> {
    try {
      return z.array(z.string()).parse(JSON.parse(await readFile(this.listPath, 'utf8')));
    } catch {
      return [];
    }
  }
}
