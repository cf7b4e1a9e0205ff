/** What `npm start` and `npm test` need first. It runs before anything is installed, so it imports only Node. */
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export function requireNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  console.error(
    `Cachesmith needs Node.js 20.19 or later, and this is ${process.version}. Get it from nodejs.org.`,
  );
  process.exit(1);
}

export const hasTools = (root = ROOT) => existsSync(join(root, 'node_modules/electron-vite/package.json'));

/** npm writes node_modules/.package-lock.json last, so an install that was cut short counts as none. */
export function needsInstall(root = ROOT) {
  const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return !hasTools(root) || changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json');
}

export function installIfNeeded() {
  if (needsInstall()) install();
}

export function install() {
  console.log('Installing what Cachesmith needs. This happens once.');
  // Through a shell, because npm is a .cmd file on Windows.
  // Not global, which it would inherit from an `npm install --global` that builds this package.
  const command = 'npm ci --global=false --include=dev --no-audit --no-fund --loglevel=error';
  exitOnFailure(spawnSync(command, { cwd: ROOT, stdio: 'inherit', shell: true }));
}

/** Runs a script of this package with the same Node, and exits if it fails. */
export function runScript(script, args, options) {
  exitOnFailure(
    spawnSync(process.execPath, [join(ROOT, script), ...args], { cwd: ROOT, stdio: 'inherit', ...options }),
  );
}

export function build() {
  runScript('node_modules/electron-vite/bin/electron-vite.js', ['build', '--logLevel', 'error'], {
    env: { ...process.env, NODE_ENV: 'production' },
  });
}

function exitOnFailure({ status, error }) {
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}
