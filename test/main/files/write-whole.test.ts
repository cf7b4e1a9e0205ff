import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { explainFileError } from '../../../src-main/files/file-errors';
import { writeAllWhole, writeWhole } from '../../../src-main/files/write-whole';
import { scratchFolder } from '../../support/scratch-folder';

let folder;
beforeEach(() => void (folder = scratchFolder()));
const at = (name) => join(folder, name);
const read = (name) => readFileSync(at(name), 'utf8');

test('a file keeps its permissions, and a new one gets those asked for', async () => {
  writeFileSync(at('old'), 'one');
  chmodSync(at('old'), 0o664);
  for (const name of ['old', 'new']) await writeWhole(at(name), 'two', { mode: 0o600 });
  expect(['old', 'new'].map((name) => [read(name), statSync(at(name)).mode & 0o777])).toEqual([
    ['two', 0o664],
    ['two', 0o600],
  ]);
});

test('a link stays a link, whether or not its file is there', async () => {
  symlinkSync('real', at('link'));
  for (const text of ['one', 'two']) {
    await writeWhole(at('link'), text);
    expect([read('real'), lstatSync(at('link')).isSymbolicLink()]).toEqual([text, true]);
  }
});

test('the longest name that the disk takes can be written, and a longer one is explained', async () => {
  await writeWhole(at('a'.repeat(255)), 'one');
  await expect(writeWhole(at('a'.repeat(256)), 'one')).rejects.toThrow('its name is too long');
  expect(readdirSync(folder)).toEqual(['a'.repeat(255)]);
});

test('what is no file is not replaced, and then no other file is', async () => {
  writeFileSync(at('first'), 'one');
  mkdirSync(at('folder'));
  execFileSync('mkfifo', [at('pipe')]);
  const write = (name) => writeAllWhole(new Map(['first', name].map((each) => [at(each), 'two'])));
  await expect(write('folder')).rejects.toThrow('it is a folder');
  await expect(write('pipe')).rejects.toThrow('it is not a file');
  expect([read('first'), readdirSync(folder)]).toEqual(['one', ['first', 'folder', 'pipe']]);
});

test('folders are made only on request', async () => {
  await expect(writeWhole(at('a/b/c'), 'one')).rejects.toThrow('there is no such file or folder');
  await writeWhole(at('a/b/c'), 'one', { makesFolders: true });
  expect(read('a/b/c')).toBe('one');
});

test.each([
  [{ code: 'EACCES' }, {}, 'you are not allowed to. Change its permissions, or choose another place.'],
  [{ code: 'EACCES' }, { isFixedPlace: true }, 'you are not allowed to. Change its permissions.'],
  [
    { code: 'Unknown system error', errno: -constants.errno.EDQUOT },
    { isFixedPlace: true },
    'your share of the disk is used up. Make some room on it.',
  ],
])('%o at a place %o is explained', (error, place, words) => {
  expect(explainFileError(error, 'write', 'oak', place).message).toBe(`Cannot write oak: ${words}`);
});
