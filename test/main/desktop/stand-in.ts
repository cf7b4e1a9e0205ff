import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../../support/scratch-folder';
import { SIMON_TEXT } from '../../support/studio/host';

const ROOT = join(import.meta.dirname, '../../..');

/** For a copy of the app away from the project, where importing Electron would start its download. */
export function putFakeElectronIn(folder) {
  const electron = join(folder, 'node_modules/electron');
  cpSync(join(import.meta.dirname, 'fake-electron.js'), join(electron, 'index.js'));
  writeFileSync(join(electron, 'package.json'), '{ "type": "module", "exports": "./index.js" }');
  return join(electron, 'index.js');
}

/** Runs a copy of the built desktop host up to where it waits for Electron, and gives its stand-in for that. */
export function loadHost({ hasFile = true, isFirstInstance = true } = {}) {
  const folder = scratchFolder();
  cpSync(join(ROOT, 'out'), join(folder, 'out'), { recursive: true });
  cpSync(join(ROOT, 'package.json'), join(folder, 'package.json'));
  const fake = putFakeElectronIn(folder);
  for (const path of ['node_modules/serialport', 'arduino-templates'])
    symlinkSync(join(ROOT, path), join(folder, path), 'junction');
  const file = join(folder, 'simon.box.json');
  writeFileSync(file, SIMON_TEXT);

  const { argv, execPath } = process;
  process.argv = [execPath, '--a-switch', ...(hasFile ? [file] : [])];
  vi.stubEnv('CACHESMITH_DATA_DIR', scratchFolder());
  onTestFinished(() => void Object.assign(process, { argv }));
  // By Node itself, which looks for Electron beside the copy and nowhere else.
  const load = createRequire(file);
  const electron = load(fake);
  Object.assign(electron.system, { isFirstInstance });
  load('./out/main/desktop.js');
  return { ...electron, folder, file };
}
