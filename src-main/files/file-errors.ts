import { constants } from 'node:os';
import { OwnerError } from '../../src-core/base/owner-error';

const NOT_ALLOWED = ['you are not allowed to', 'Change its permissions'] as const;
const FILE_IN_THE_WAY = ['a file stands where a folder should be', 'Move that file away'] as const;

const CAUSES: Record<string, readonly [cause: string, remedy: string]> = {
  ENOENT: ['there is no such file or folder', 'Check the name'],
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EROFS: ['the disk is read-only', 'Make the disk writable'],
  ENOSPC: ['the disk is full', 'Make some room on it'],
  EDQUOT: ['your share of the disk is used up', 'Make some room on it'],
  EBUSY: ['another program is using it', 'Close that program'],
  EISDIR: ['it is a folder', 'Move it away'],
  ENAMETOOLONG: ['its name is too long', 'Use a shorter one'],
  ENOTDIR: FILE_IN_THE_WAY,
  EEXIST: FILE_IN_THE_WAY,
};

/** The system refused to read or write. It says nothing of what the file holds. */
export class FileError extends OwnerError {}

export interface Place {
  /** The owner has no say in where this file goes, so no remedy may advise another place. */
  isFixedPlace?: boolean;
}

export function errorCode(error: unknown): string {
  const { code = '', errno } = (error ?? {}) as NodeJS.ErrnoException;
  // Node has no name for this one.
  return errno === -constants.errno.EDQUOT ? 'EDQUOT' : code;
}

/** Resolves to `undefined` where there is no such file. */
export const unlessMissing = <Found>(looking: Promise<Found>): Promise<Found | undefined> =>
  looking.catch((error: unknown) => {
    if (errorCode(error) !== 'ENOENT') throw error;
    return undefined;
  });

export function explainFileError(
  error: unknown,
  verb: 'read' | 'write',
  path: string,
  { isFixedPlace }: Place = {},
): OwnerError {
  if (error instanceof OwnerError) return error;
  const code = errorCode(error);
  const [cause, remedy] = CAUSES[code] ?? [
    `the system says ${code || String(error)}`,
    'Check the name and the disk',
  ];
  const elsewhere = verb === 'write' && !isFixedPlace ? ', or choose another place' : '';
  return new FileError(`Cannot ${verb} ${path}: ${cause}.`, `${remedy}${elsewhere}.`, { cause: error });
}
