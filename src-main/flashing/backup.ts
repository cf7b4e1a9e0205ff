import { randomBytes } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { type Blocks, toIntelHex } from '../../src-core/image/hex';
import { OwnerError } from '../../src-core/owner-error';
import { dataFolder } from '../files/data-folder';
import { explainFileError } from '../files/file-errors';

/** Saves pages of a board's flash as an Intel HEX file in the user's data folder, and returns its path. */
export async function saveBackup(pages: Blocks): Promise<string> {
  const folder = resolve(dataFolder(), 'backups');
  // Windows allows no colon in a name.
  const time = new Date().toISOString().replace(/\.\d+/, '').replaceAll(':', '-');
  const path = resolve(folder, `${time}-${randomBytes(3).toString('hex')}.hex`);
  try {
    await mkdir(folder, { recursive: true });
    await writeFileAtomic(path, toIntelHex(pages));
    return path;
  } catch (cause) {
    throw new OwnerError(
      'The board was left as it is, because its present program could not be saved first.',
      explainFileError(cause, 'write', folder).message,
      { cause },
    );
  }
}
