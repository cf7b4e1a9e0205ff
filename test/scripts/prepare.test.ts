import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { needsInstall } from '../../scripts/prepare.js';
import { scratchFolder } from '../support/scratch-folder';

test('an install is needed when there is none, it lacks the tools, or the lock is newer', () => {
  const root = scratchFolder();
  const touch = (path, time) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), '');
    utimesSync(join(root, path), time, time);
  };
  touch('package-lock.json', 100);
  expect(needsInstall(root)).toBe(true);
  touch('node_modules/.package-lock.json', 200);
  expect(needsInstall(root)).toBe(true);
  touch('node_modules/electron-vite/package.json', 200);
  expect(needsInstall(root)).toBe(false);
  touch('package-lock.json', 300);
  expect(needsInstall(root)).toBe(true);
});
