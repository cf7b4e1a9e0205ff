import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { scratchFolder } from '../../support/scratch-folder';

const ROOT = join(import.meta.dirname, '../../..');

/** The bundle, as avrgirl-arduino behaves differently there than under a test runner. */
export const CLI = join(ROOT, 'out/main/cli.js');
export const SIMON = join(ROOT, 'resources/examples/simon.box.json');

/** Runs a command to its end, away from the project's folder. No call may ever print a stack trace. */
export const cachesmith = (...call: string[]) => cachesmithIn(scratchFolder(), ...call);

/** For calls that share their backups. */
export const cachesmithIn = (home: string, ...call: string[]) => launch([], home, call);

/** Where a `smallDisk` is mounted, with the backups on it. */
export const cachesmithOn = (disk, ...call: string[]) => launch(disk.launcher, disk.folder, call);

/** By way of a command, such as `env`, that runs the rest of its line. */
export const cachesmithThrough = (launcher: string[], ...call: string[]) =>
  launch(launcher, scratchFolder(), call);

async function launch(launcher: string[], home: string, call: string[]) {
  const [program, ...words] = [...launcher, process.execPath, CLI, ...call];
  const options = { cwd: home, env: { ...process.env, CACHESMITH_DATA_DIR: home }, timeout: 100_000 };
  const run = promisify(execFile)(program, words, options);
  const { code = 0, stdout, stderr } = await run.catch((error) => error);
  expect(stderr).not.toMatch(/^\s+at |fault of its own/m);
  return { code, stdout, stderr };
}

export function scratchFile(name: string, text: string): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return path;
}

export const simonWith = (text: string, replacement: string): string =>
  scratchFile('simon.box.json', readFileSync(SIMON, 'utf8').replace(text, replacement));
