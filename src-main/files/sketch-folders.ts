/** Which folder a design's sketch goes to. Designs may share a name, and the Arduino IDE names a folder for its sketch. */
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { sketchName, writeSketch } from '../../src-core/build/sketch/write-sketch';
import type { Design } from '../../src-core/design/schema/design';
import { boxTagOf } from '../../src-core/design/schema/ids';
import { wasWrittenAs } from './outputs';

/** A file in an exported folder that says whose sketch it is. Release 0.1.0 wrote none. */
export const BOX_MARK = '.cachesmith-box';
export const boxMarkOf = (design: Design): string => `${boxTagOf(design)}\n`;

/** The Arduino IDE takes 63 characters. */
const LONGEST_NAME = 63;

export const inoOf = (folder: string): string => join(folder, `${basename(folder)}.ino`);

/** Oak, Oak_2, Oak_3 and so on. */
function numberedName({ name }: Design, number: number): string {
  const ending = number > 1 ? `_${number}` : '';
  return sketchName(name).slice(0, LONGEST_NAME - ending.length) + ending;
}

/** Which of the design's names this is, if it is one. */
function numberIn(name: string, design: Design): number | undefined {
  const number = Number(/_(\d+)$/.exec(name)?.[1] ?? 1);
  return name === numberedName(design, number) ? number : undefined;
}

/** For the folder that the owner chose: that one if it is named for the sketch, or else one inside it. */
export async function sketchFolderFor(design: Design, chosen: string): Promise<string> {
  const isNamedForIt = numberIn(basename(chosen), design) !== undefined;
  if (isNamedForIt && existsSync(inoOf(chosen))) return chosen;
  return (await earlierFolder(design, chosen)) ?? (isNamedForIt ? chosen : newSketchFolder(design, chosen));
}

/** Beside a folder that holds a sketch already. */
export const sketchFolderBeside = (design: Design, folder: string): string =>
  newSketchFolder(design, dirname(folder));

function newSketchFolder(design: Design, parent: string): string {
  for (let number = 1; ; number++) {
    const folder = join(parent, numberedName(design, number));
    if (!existsSync(inoOf(folder))) return folder;
  }
}

/** Whether the sketch in `folder` began as this very design, whatever was done to it since. */
export const wasExportedFrom = (design: Design, folder: string): Promise<boolean> =>
  wasWrittenAs(inoOf(folder), writeSketch(design).ino);

/** Copies of a design share its mark, so the one that fits exactly comes first, and then the latest. */
async function earlierFolder(design: Design, parent: string): Promise<string | undefined> {
  const numbers = (await readdir(parent).catch(() => [])).flatMap((name) => numberIn(name, design) ?? []);
  let latest: string | undefined;
  for (const number of numbers.sort((a, b) => b - a)) {
    const folder = join(parent, numberedName(design, number));
    const mark = await readFile(join(folder, BOX_MARK), 'utf8').catch(() => undefined);
    const mayBeItsOwn = mark === undefined ? number === 1 : mark === boxMarkOf(design);
    if (!mayBeItsOwn || !existsSync(inoOf(folder))) continue;
    if (await wasExportedFrom(design, folder)) return folder;
    latest ??= folder;
  }
  return latest;
}
