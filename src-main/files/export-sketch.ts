import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Design } from '../../src-core/design/schema';
import { writeSketch } from '../../src-core/sketch/write-sketch';
import { type Output, writeOutputs } from './outputs';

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
  const templates = findTemplates(import.meta.dirname);
  const files = new Map([[`${name}.ino`, ino]]);
  for (const path of engineFiles) files.set(`src/${path}`, await readFile(join(templates, path), 'utf8'));
  // The Arduino IDE compiles all that is under src/, so a module that is no longer used must go.
  return { name, folder: join(parentFolder, name), files, prune: true };
}

/** This file lies at different depths in the sources and in the bundle. */
function findTemplates(folder: string): string {
  const templates = join(folder, 'arduino-templates');
  if (existsSync(templates)) return templates;
  if (dirname(folder) === folder) throw new Error('The package has no arduino-templates folder.');
  return findTemplates(dirname(folder));
}
