import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { asSpare, engineFilesFor } from '../../src-core/build/sketch/engine-files';
import { writeSketch } from '../../src-core/build/sketch/write-sketch';
import type { Design } from '../../src-core/design/schema/design';
import { type Output, writeOutputs } from './outputs';
import { packageFolder } from './package-folder';
import { BOX_MARK, boxMarkOf, inoOf, sketchFolderFor } from './sketch-folders';

/** Returns the path of the sketch's folder. Throws a `WouldOverwriteError` where the owner's work is in the way. */
export async function exportSketch(design: Design, chosenFolder: string): Promise<string> {
  const folder = await sketchFolderFor(design, chosenFolder);
  await writeOutputs([await sketchOutput(design, folder)]);
  return folder;
}

/** The sketch takes the name of `folder`. */
export async function sketchOutput(design: Design, folder: string): Promise<Output> {
  const { engineFiles, spareFiles, sparesHeader } = engineFilesFor(design);
  const templates = join(packageFolder(), 'arduino-templates');
  const read = (path: string): Promise<string> => readFile(join(templates, path), 'utf8');
  const forSketches = (await readdir(join(templates, 'sketch'))).map((name) => `sketch/${name}`);
  const files = new Map([
    [basename(inoOf(folder)), writeSketch(design).ino],
    ['src/spares.h', sparesHeader],
    [BOX_MARK, boxMarkOf(design)],
  ]);
  for (const path of [...engineFiles, ...forSketches]) files.set(`src/${path}`, await read(path));
  for (const [name, path] of spareFiles) files.set(`spare/${name}`, asSpare(path, await read(path)));
  // The Arduino IDE compiles all that is under src/, so a module that is no longer used must go.
  return { folder, files, pruneUnder: ['src/', 'spare/'] };
}
