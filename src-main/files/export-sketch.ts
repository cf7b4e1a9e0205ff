import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Design } from '../../src-core/design/schema';
import { writeSketch } from '../../src-core/sketch/write-sketch';
import { type Output, writeOutputs } from './outputs';
import { packageFolder } from './package-folder';

export interface SketchOutput extends Output {
  name: string;
}

/**
 * Writes the sketch's folder inside `parentFolder`, and returns that folder's path.
 * Throws a `WouldOverwriteError` where the owner's work is in the way, unless `force` is set.
 */
export async function exportSketch(
  design: Design,
  parentFolder: string,
  { force = false } = {},
): Promise<string> {
  const sketch = await sketchOutput(design, parentFolder);
  await writeOutputs([sketch], { force });
  return sketch.folder;
}

export async function sketchOutput(design: Design, parentFolder: string): Promise<SketchOutput> {
  const { name, ino, engineFiles } = writeSketch(design);
  const templates = join(packageFolder(), 'arduino-templates');
  const files = new Map([[`${name}.ino`, ino]]);
  for (const path of engineFiles) files.set(`src/${path}`, await readFile(join(templates, path), 'utf8'));
  // The Arduino IDE compiles all that is under src/, so a module that is no longer used must go.
  return { name, folder: join(parentFolder, name), files, prune: true };
}
