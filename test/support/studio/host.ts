import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchFolder } from '../scratch-folder';
import { spawnStudio } from './process';

const ROOT = join(import.meta.dirname, '../../..');

export const SIMON_TEXT = readFileSync(join(ROOT, 'resources/examples/simon.box.json'), 'utf8');

/** The built `studio` command, in a home folder of its own that holds `text` as simon.box.json. */
export async function startHost({
  text = SIMON_TEXT,
  hasFile = true,
  flags = ['--browser', '--no-open'],
  env = {},
} = {}) {
  const home = scratchFolder();
  const file = join(home, 'simon.box.json');
  writeFileSync(file, text);
  const { started, stop } = spawnStudio(home, [...(hasFile ? [file] : []), ...flags], env);
  onTestFinished(() => stop());
  return { home, file, ...(await started), stop, onDisk: () => readFileSync(file, 'utf8') };
}
