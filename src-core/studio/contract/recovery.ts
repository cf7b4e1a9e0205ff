/** The part of the contract that keeps unsaved work through a crash. */
import { z } from 'zod';
import { LARGEST_FILE_BYTES } from '../../design/file/syntax';

const text = z.string().max(LARGEST_FILE_BYTES);
/** Each window or tab has its own. */
const id = z.uuid();

export const RECOVERY_ARGUMENTS = {
  keepWork: z.strictObject({
    id,
    handle: z.number().int().optional(),
    name: z.string().max(255),
    savedText: text,
    text,
  }),
  dropWork: z.strictObject({ id }),
  listLostWork: z.strictObject({}),
  restoreWork: z.strictObject({ id }),
};

export interface RecoveryResults {
  keepWork: undefined;
  dropWork: undefined;
  /** The newest first. What another running studio keeps is not lost, and not listed. */
  listLostWork: { id: string; name: string; keptAt: number }[];
  restoreWork: { file?: FileRef; savedText: string; text: string };
}

export interface FileRef {
  /** Stands for one opening of a file that the owner chose. */
  handle: number;
  name: string;
  path: string;
}
