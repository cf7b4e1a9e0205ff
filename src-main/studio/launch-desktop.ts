import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** An Electron that fails sooner than this never showed its window: no display, or no sandbox helper. */
const STARTUP_MS = 10_000;

/** Looks where Electron's installer puts it. Importing the package instead would start a download. */
export function findElectron(): string | undefined {
  try {
    const folder = dirname(createRequire(import.meta.url).resolve('electron/package.json'));
    const dist = process.env.ELECTRON_OVERRIDE_DIST_PATH;
    const listed = join(folder, 'path.txt');
    const program = existsSync(listed) ? readFileSync(listed, 'utf8') : 'electron';
    const binary = join(dist ?? join(folder, 'dist'), program);
    return existsSync(binary) ? binary : undefined;
  } catch {
    return undefined;
  }
}

/** Resolves when the desktop studio has ended, to whether it had started properly. */
export function runDesktop(electron: string, file: string | undefined): Promise<boolean> {
  const packageFolder = join(import.meta.dirname, '../..');
  // The terminals of some editors set this, and it turns Electron into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const startedAt = Date.now();
  const desktop = spawn(electron, [packageFolder, ...(file ? [file] : [])], { env, stdio: 'inherit' });
  return new Promise((resolve) => {
    desktop.once('error', () => resolve(false));
    desktop.once('exit', (code) => resolve(code === 0 || Date.now() - startedAt > STARTUP_MS));
  });
}
