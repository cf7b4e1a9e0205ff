/**
 * A new program may drop a taught answer as it starts, and is then given it again. An upload that is cut in
 * between leaves a box with its old answer, so the taught one is noted here, by the image, until the box has it.
 */
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { dataFolder, writeDataFile } from '../files/data-folder';

const pathOf = (imageId: number): string => join(dataFolder(), 'owed-answers', `${imageId}.txt`);

/** Empty if none is owed. */
export async function readOwedAnswer(imageId: number): Promise<Uint8Array> {
  return Buffer.from(await readFile(pathOf(imageId), 'utf8').catch(() => ''), 'hex');
}

export const dropOwedAnswer = (imageId: number): Promise<void> => rm(pathOf(imageId)).catch(() => undefined);

export const noteOwedAnswer = (imageId: number, answer: Uint8Array | undefined): Promise<void> =>
  answer?.length
    ? writeDataFile(pathOf(imageId), Buffer.from(answer).toString('hex'))
    : dropOwedAnswer(imageId);
