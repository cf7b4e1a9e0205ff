import { existsSync } from 'node:fs';
import { access, constants, readFile, stat } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';
import { OwnerError } from '../../src-core/common/owner-error';
import { LARGEST_FILE_BYTES } from '../../src-core/design/syntax';
import { explainFileError } from './file-errors';

/** Reads a file that the owner named. `kind` is what it should be, such as "a design". */
export async function readTextFile(path: string, kind: string): Promise<string> {
  const remedy = `Choose ${kind}.`;
  let bytes: Uint8Array;
  try {
    // A device or a pipe has no size, and may never end.
    const facts = await stat(path);
    if (!facts.isFile()) throw new OwnerError(`${path} is not a file.`, remedy);
    if (facts.size > LARGEST_FILE_BYTES) throw new OwnerError(`${path} is larger than 1 MB.`, remedy);
    bytes = await readFile(path);
  } catch (error) {
    throw explainFileError(error, 'read', path);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new OwnerError(`${path} is not UTF-8 text.`, `If it is ${kind}, save it as UTF-8.`, { cause });
  }
}

/** All of it or, whatever happens meanwhile, none. */
export async function writeTextFile(path: string, text: string): Promise<void> {
  try {
    // An atomic write is a rename, which would go through a file that the owner made read-only.
    if (existsSync(path)) await access(path, constants.W_OK);
    await writeFileAtomic(path, text);
  } catch (error) {
    throw explainFileError(error, 'write', path);
  }
}
