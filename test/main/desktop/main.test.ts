import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../support/scratch-folder';
import { SIMON_TEXT } from '../../support/studio-host';

const ROOT = join(import.meta.dirname, '../../..');

/** This shows that the bundle loads and is wired up. It cannot show that Electron itself takes it so. */
test('the built desktop host locks its window down and serves the contract, on a stand-in for Electron', () => {
  // Away from the project, where importing Electron would start its download.
  const folder = scratchFolder();
  cpSync(join(ROOT, 'out'), join(folder, 'out'), { recursive: true });
  cpSync(join(import.meta.dirname, 'fake-electron.js'), join(folder, 'node_modules/electron/index.js'));
  for (const place of ['.', 'node_modules/electron']) {
    writeFileSync(join(folder, place, 'package.json'), '{ "type": "module", "exports": "./index.js" }');
  }
  symlinkSync(join(ROOT, 'node_modules/serialport'), join(folder, 'node_modules/serialport'), 'junction');
  symlinkSync(join(ROOT, 'arduino-templates'), join(folder, 'arduino-templates'), 'junction');
  writeFileSync(join(folder, 'simon.box.json'), SIMON_TEXT);

  const seen = JSON.parse(
    execFileSync(process.execPath, ['out/main/desktop.js', 'simon.box.json'], {
      cwd: folder,
      env: { ...process.env, CACHESMITH_DATA_DIR: folder },
      encoding: 'utf8',
    }),
  );
  expect(seen).toMatchObject({
    isSandboxed: true,
    preferences: { contextIsolation: true, sandbox: true, nodeIntegration: false },
    isGranted: false,
    newWindow: 'deny',
    staysPut: true,
    isReloaded: true,
    policy: expect.stringContaining("default-src 'none'"),
    otherFile: 404,
    dropped: { value: { text: '{ "format": 1 }' } },
    event: { type: 'command', name: 'undo' },
    stranger: 'refused',
    opened: { value: { text: SIMON_TEXT } },
  });
  expect(existsSync(seen.preferences.preload)).toBe(true);
  expect(readFileSync(join(folder, 'Oak  north.box.json'), 'utf8')).toBe('{ "format": 1 }');
});
