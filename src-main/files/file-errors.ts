import { OwnerError } from '../../src-core/common/owner-error';

const NOT_ALLOWED = ['you are not allowed to', 'Choose another place, or change its permissions.'] as const;
const FILE_IN_THE_WAY = ['a file stands where a folder should be', 'Choose another place.'] as const;

const CAUSES: Record<string, readonly [cause: string, remedy: string]> = {
  ENOENT: ['there is no such file or folder', 'Check the name.'],
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EROFS: ['the disk is read-only', 'Choose another place.'],
  ENOSPC: ['the disk is full', 'Make some room and try again.'],
  EISDIR: ['it is a folder', 'Move it away, or choose another place.'],
  ENAMETOOLONG: ['its name is too long', 'Choose a shorter one.'],
  ENOTDIR: FILE_IN_THE_WAY,
  EEXIST: FILE_IN_THE_WAY,
};

export const errorCode = (error: unknown): string => (error as NodeJS.ErrnoException | undefined)?.code ?? '';

export function explainFileError(error: unknown, verb: 'read' | 'write', path: string): OwnerError {
  if (error instanceof OwnerError) return error;
  const code = errorCode(error);
  const [cause, remedy] = CAUSES[code] ?? [
    `the system says ${code || String(error)}`,
    'Check the name and the disk.',
  ];
  return new OwnerError(`Cannot ${verb} ${path}: ${cause}.`, remedy, { cause: error });
}
