import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../support/scratch-folder';
import { startHost } from '../../support/studio/host';

const OUT = resolve(import.meta.dirname, '../../../out');

describe('the studio command', () => {
  test('prints only the address when asked for the browser', async () => {
    expect((await startHost()).printed).toMatch(/^The studio is at http:\/\/127\.0\.0\.1:\d+\/#[\w-]{32}\n$/);
  });

  test('says in one line that there is no Electron, and serves the browser', async () => {
    const { printed } = await startHost({
      flags: ['--no-open'],
      env: { ELECTRON_OVERRIDE_DIST_PATH: scratchFolder() },
    });
    expect(printed.split('\n')).toEqual([
      expect.stringContaining('Electron is not installed'),
      expect.stringContaining('http://'),
      '',
    ]);
  });

  const hasRealElectron = existsSync(join(OUT, '../node_modules/electron/path.txt'));
  test.skipIf((process.platform !== 'linux' && hasRealElectron) || process.platform === 'win32')(
    'hands the package and the design to Electron where there is one',
    async () => {
      const dist = scratchFolder();
      writeFileSync(join(dist, 'electron'), `#!/bin/sh\nprintf '%s\\n' "$@" > "${dist}/called"\n`, {
        mode: 0o755,
      });
      const { address, file } = await startHost({ flags: [], env: { ELECTRON_OVERRIDE_DIST_PATH: dist } });
      expect(address).toBeUndefined();
      expect(readFileSync(join(dist, 'called'), 'utf8')).toBe(`${resolve(OUT, '..')}\n${file}\n`);
    },
  );
});
