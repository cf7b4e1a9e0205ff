/** `npm start [-- FILE --browser --no-open]`: installs, builds and opens the studio. */
import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, installIfNeeded, requireNode, ROOT } from './prepare.js';

const DOWNLOAD_LIMIT_MS = 10 * 60_000;

/** Once for each install. Where it fails, the studio says so and uses the browser. */
function fetchElectronOnce() {
  const folder = join(ROOT, 'node_modules/electron');
  const tried = join(folder, '.download-tried');
  if (existsSync(tried) || existsSync(join(folder, 'path.txt'))) return;
  if (process.stdout.isTTY) process.stdout.write('Fetching Electron…');
  spawnSync(process.execPath, [join(folder, 'install.js')], { stdio: 'ignore', timeout: DOWNLOAD_LIMIT_MS });
  if (process.stdout.isTTY) process.stdout.write('\r\x1b[K');
  writeFileSync(tried, '');
}

requireNode();
installIfNeeded();
build();
if (!process.argv.includes('--browser')) fetchElectronOnce();

// npm runs scripts in the package's folder, but a file is named from where the owner stood.
process.chdir(process.env.INIT_CWD ?? '.');
process.argv.splice(2, 0, 'studio');
await import(pathToFileURL(join(ROOT, 'out/main/cli.js')).href);
