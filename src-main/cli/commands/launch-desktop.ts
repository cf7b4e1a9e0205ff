import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFolder } from '../../files/package-folder';

/** An Electron that fails sooner than this never showed its window: no display, or no sandbox helper. */
const STARTUP_MS = 10_000;

/** Only a clone has Electron's package. One further up belongs to some other project. */
const electronFile = (...names: string[]): string => join(packageFolder(), 'node_modules/electron', ...names);

export function findElectronInstaller(): string | undefined {
  const installer = electronFile('install.js');
  return existsSync(installer) ? installer : undefined;
}

/** Looks where that installer puts it. Importing the package instead would start a download. */
export function findElectron(): string | undefined {
  const listed = electronFile('path.txt');
  const program = existsSync(listed) ? readFileSync(listed, 'utf8') : 'electron';
  const binary = join(process.env.ELECTRON_OVERRIDE_DIST_PATH ?? electronFile('dist'), program);
  return existsSync(binary) ? binary : undefined;
}

/** Resolves when the desktop studio has ended, to whether it had started properly. */
export function runDesktop(electron: string, file: string | undefined): Promise<boolean> {
  // The terminals of some editors set this, and it turns Electron into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const startedAt = Date.now();
  const desktop = spawn(electron, [packageFolder(), ...(file ? [file] : [])], { env, stdio: 'inherit' });
  return new Promise((resolve) => {
    desktop.once('error', () => resolve(false));
    desktop.once('exit', (code) => resolve(code === 0 || Date.now() - startedAt > STARTUP_MS));
  });
}
