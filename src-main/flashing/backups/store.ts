import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { OwnerError } from '../../../src-core/common/owner-error';
import { fromIntelHex, toIntelHex, toPages } from '../../../src-core/image/hex';
import { PAGE_BYTES } from '../../../src-core/simulator/chip/datasheet';
import { dataFolder } from '../../files/data-folder';
import { errorCode, explainFileError } from '../../files/file-errors';
import { readTextFile } from '../../files/text-file';
import { isBlank, pagesWhere } from '../pages';
import { type Backup, describeBackup, parseBackup } from './format';

export const BACKUP_SUFFIX = '.backup.json';
const ID_DIGITS = 12;
const ID = new RegExp(`^[0-9a-f]{${ID_DIGITS}}$`);
/** Where a log counts its power-ups. */
const POWER_UPS = { start: 4, end: 8 };

export interface SavedBackup {
  id: string;
  path: string;
}

export interface ListedBackup extends SavedBackup, Pick<Backup, 'savedAt' | 'kind'> {
  /** Such as `The box "Simon", with 2 tuned values and a log of 14 games`. */
  description: string;
}

const backupFolder = (): string => resolve(dataFolder(), 'backups');

const pathOf = (id: string): string => resolve(backupFolder(), id + BACKUP_SUFFIX);

/** Equal contents share one file. Power-ups are left out, since the upload itself adds to them. */
function idOf({ flash, tweaks, lesson, log = '' }: Backup): string {
  const written = pagesWhere(toPages(fromIntelHex(flash), PAGE_BYTES), (page) => !isBlank(page));
  const plays = log.slice(0, 2 * POWER_UPS.start) + log.slice(2 * POWER_UPS.end);
  const contents = JSON.stringify([toIntelHex(written), tweaks, plays, ...(lesson ? [lesson] : [])]);
  return createHash('sha256').update(contents).digest('hex').slice(0, ID_DIGITS);
}

export async function saveBackup(backup: Backup): Promise<SavedBackup> {
  const id = idOf(backup);
  const path = pathOf(id);
  try {
    await mkdir(backupFolder(), { recursive: true });
    await writeFileAtomic(path, `${JSON.stringify(backup, undefined, 2)}\n`);
    return { id, path };
  } catch (cause) {
    throw new OwnerError(
      'The board was left as it is, because its present program could not be saved first.',
      explainFileError(cause, 'write', backupFolder()).message,
      { cause },
    );
  }
}

export const findBackup = (id: string): SavedBackup | undefined =>
  ID.test(id) && existsSync(pathOf(id)) ? { id, path: pathOf(id) } : undefined;

export async function readBackup(idOrPath: string): Promise<Backup> {
  const path = ID.test(idOrPath) ? pathOf(idOrPath) : idOrPath;
  const backup = parseBackup(await readTextFile(path, 'a backup'), path);
  // Nothing else would show a changed digit in a tweak or the log, or a line missing from the flash.
  const id = basename(path, BACKUP_SUFFIX);
  if (ID.test(id) && idOf(backup) !== id)
    throw new OwnerError(`${path} has changed since it was saved.`, 'Choose another backup.');
  return backup;
}

/** Newest first, but remains last, so that they never hide a good one. A file that cannot be read is left out. */
export async function listBackups(): Promise<ListedBackup[]> {
  const listed: ListedBackup[] = [];
  for (const id of await savedIds()) {
    const backup = await readBackup(id).catch(() => undefined);
    if (!backup) continue;
    const { savedAt, kind } = backup;
    listed.push({ id, path: pathOf(id), savedAt, kind, description: describeBackup(backup) });
  }
  const rank = ({ kind }: ListedBackup): number => Number(kind === 'remains');
  return listed.sort((a, b) => rank(a) - rank(b) || Date.parse(b.savedAt) - Date.parse(a.savedAt));
}

async function savedIds(): Promise<string[]> {
  try {
    const names = (await readdir(backupFolder())).filter((name) => name.endsWith(BACKUP_SUFFIX));
    return names.map((name) => name.slice(0, -BACKUP_SUFFIX.length)).filter((id) => ID.test(id));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw explainFileError(error, 'read', backupFolder());
  }
}
