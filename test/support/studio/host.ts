import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchFolder } from '../scratch-folder';
import { spawnStudio } from './process';

const ROOT = join(import.meta.dirname, '../../..');

export const SIMON_TEXT = readFileSync(join(ROOT, 'resources/examples/simon.box.json'), 'utf8');

/** The built `studio` command, in a home folder of its own. That, or a `smallDisk`, holds `text` as simon.box.json. */
export async function startHost({
  text = SIMON_TEXT,
  hasFile = true,
  flags = ['--browser', '--no-open'],
  env = {},
  disk = undefined,
  launcher = disk?.launcher,
} = {}) {
  const home = scratchFolder();
  const file = join(disk?.folder ?? home, 'simon.box.json');
  const fileFromHere = disk?.outside('simon.box.json') ?? file;
  writeFileSync(fileFromHere, text);
  const { started, stop } = spawnStudio(home, [...(hasFile ? [file] : []), ...flags], env, launcher);
  onTestFinished(() => stop());
  return { home, file, ...(await started), stop, onDisk: () => readFileSync(fileFromHere, 'utf8') };
}
