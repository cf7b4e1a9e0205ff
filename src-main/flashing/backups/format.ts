/** The backup file, as docs/uploading.md describes it. Every later release must read format 1. */
import { z } from 'zod';
import { OwnerError } from '../../../src-core/base/owner-error';
import { allOf, counted } from '../../../src-core/base/wording';
import { ringOf } from '../../../src-core/design/box/ring';
import { readDesign } from '../../../src-core/design/file/read-design';
import type { Design } from '../../../src-core/design/schema/design';
import { decodeLog } from '../../../src-core/run/link/play-log';
import { troubleNotesOf } from '../../../src-core/run/link/trouble-notes';

export const BACKUP_FORMAT = 1;

const backupSchema = z.object({
  format: z.literal(BACKUP_FORMAT),
  savedAt: z.iso.datetime(),
  kind: z.enum(['design', 'sketch', 'remains']),
  board: z.enum(['uno', 'nano', 'proMini']),
  name: z.string().optional(),
  design: z.string().optional(),
  tweaks: z.array(
    z.object({ path: z.array(z.union([z.string(), z.number()])).readonly(), value: z.number() }),
  ),
  lesson: z
    .string()
    .regex(/^([0-9a-f]{2}){1,16}$/)
    .optional(),
  log: z
    .string()
    .regex(/^([0-9a-f]{2}){20,}$/)
    .optional(),
  flash: z.string(),
});

export type Backup = z.output<typeof backupSchema>;

export class NewerBackupError extends OwnerError {}

export function parseBackup(text: string, path: string): Backup {
  const value = parseJson(text);
  if (z.object({ format: z.number().gt(BACKUP_FORMAT) }).safeParse(value).success)
    throw new NewerBackupError(
      `${path} was saved by a newer Cachesmith than this one.`,
      'Update Cachesmith.',
    );
  const { data } = backupSchema.safeParse(value);
  if (!data) throw new OwnerError(`${path} is not a whole, undamaged backup.`, 'Choose another one.');
  return data;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function describeBackup({ kind, name, design: text = '', tweaks, lesson, log }: Backup): string {
  if (kind === 'remains') return 'The remains of a damaged program';
  const { design } = readDesign(text);
  const playLog = log === undefined ? undefined : decodeLog(Buffer.from(log, 'hex'), design);
  const games = playLog?.games ?? 0;
  const extras = [
    ...(tweaks.length > 0 ? [counted(tweaks.length, 'tuned value')] : []),
    ...(lesson === undefined ? [] : ['a taught answer']),
    ...(games > 0 ? [`a log of ${counted(games, 'game')}`] : []),
    ...(playLog ? troubleNotesOf(playLog).map(({ label }) => label) : []),
  ];
  const sketch = log === undefined ? 'Another sketch' : 'A box built from an exported sketch';
  const what = kind === 'sketch' ? sketch : describeBox(name, design);
  return extras.length > 0 ? `${what}, with ${allOf(extras)}` : what;
}

function describeBox(name: string | undefined, design: Design | undefined): string {
  if (name === undefined) return 'A box that did not answer';
  const ring = design && ringOf(design);
  return ring ? `Board ${ring.number} of the ring "${name}"` : `The box "${name}"`;
}
