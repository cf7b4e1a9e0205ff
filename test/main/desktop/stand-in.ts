import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** For a copy of the app away from the project, where importing Electron would start its download. */
export function putFakeElectronIn(folder) {
  const electron = join(folder, 'node_modules/electron');
  cpSync(join(import.meta.dirname, 'fake-electron.js'), join(electron, 'index.js'));
  writeFileSync(join(electron, 'package.json'), '{ "type": "module", "exports": "./index.js" }');
  return join(electron, 'index.js');
}
