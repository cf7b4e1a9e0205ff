import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cachesmith, CLI, SIMON } from './run-cli';

test('is a script that names its commands and version', async () => {
  expect(readFileSync(CLI, 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/);
  const help = await cachesmith('--help');
  expect(help.code).toBe(0);
  for (const command of 'studio check build ports flash tweak pull log backups restore'.split(' '))
    expect(help.stdout).toMatch(new RegExp(`^  ${command} `, 'm'));
  expect((await cachesmith('--version')).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test.each([
  [[], 'Usage'],
  [['chek'], 'Did you mean check'],
  [['check'], 'missing required argument'],
  [['check', SIMON, SIMON], 'too many arguments'],
  [['build', SIMON], '--out'],
  [['build', SIMON, '--out', ''], 'must not be empty'],
  [['flash', SIMON], '--port'],
  [['flash', SIMON, '--port', 'absent', '--board', 'mega'], 'uno, nano'],
  [['tweak', '--port', 'absent', 'gapMs'], 'gapMs=500'],
  [['tweak', '--port', 'absent', 'sleepAfterMs=soon'], 'a number'],
  [['pull', '--port', 'absent'], '--out'],
  [['log'], '--port'],
  [['restore', '--port', 'absent'], 'missing required argument'],
  [['studio', '--window'], 'unknown option'],
])('wrong call %# exits 2', async (call, words) => {
  expect(await cachesmith(...call)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(words) });
});

test('ports lists a USB port, or says what to try', async () => {
  const { code, stdout, stderr } = await cachesmith('ports');
  expect(code).toBe(0);
  expect(stdout + stderr).toMatch(/\[\w{4}:\w{4}\]|No board was found/);
});
