import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { WouldOverwriteError, writeOutputs } from '../../../src-main/files/outputs';
import { scratchFolder } from '../../support/scratch-folder';

let folder;
beforeEach(() => {
  folder = join(scratchFolder(), 'out');
  mkdirSync(folder);
});

const write = (files, { prune = true, force = false } = {}) =>
  writeOutputs([{ folder, files: new Map(Object.entries(files)), pruneUnder: prune ? [''] : undefined }], {
    force,
  });
const read = (name) => readFileSync(join(folder, name), 'utf8');
const edit = (name, text) => writeFileSync(join(folder, name), text);

test('replaces an untouched earlier output', async () => {
  await write({ 'src/a.h': 'one' });
  await write({ 'src/a.h': 'two' });
  expect(read('src/a.h')).toBe('two');
});

test('writes nothing at all when the owner changed one file, unless forced', async () => {
  await write({ a: 'one', b: 'one' });
  edit('b', 'mine');
  await expect(write({ a: 'two', b: 'two' })).rejects.toMatchObject({ paths: [join(folder, 'b')] });
  expect([read('a'), read('b')]).toEqual(['one', 'mine']);
  await write({ a: 'two', b: 'two' }, { force: true });
  expect([read('a'), read('b')]).toEqual(['two', 'two']);
});

test('keeps a file that it never wrote, also with a broken receipt', async () => {
  edit('a', 'mine');
  await expect(write({ a: 'one' })).rejects.toThrow(WouldOverwriteError);
  edit('.cachesmith-outputs.json', '{');
  await expect(write({ a: 'one' })).rejects.toThrow(WouldOverwriteError);
});

test("prunes its own leftovers, and not the owner's additions or changes", async () => {
  await write({ a: 'one', b: 'one', c: 'one' });
  edit('notes', 'mine');
  await write({ a: 'one', b: 'one' });
  expect(existsSync(join(folder, 'c'))).toBe(false);
  expect(read('notes')).toBe('mine');
  edit('b', 'mine');
  await expect(write({ a: 'one' })).rejects.toThrow(WouldOverwriteError);
});

test('remembers the outputs of other designs in a shared folder', async () => {
  await write({ a: 'one' }, { prune: false });
  await write({ b: 'one' }, { prune: false });
  await write({ a: 'two' }, { prune: false });
  expect([read('a'), read('b')]).toEqual(['two', 'one']);
});

test('follows no receipt out of its folder', async () => {
  edit('../neighbour', 'mine');
  const hash = createHash('sha256').update('mine').digest('hex');
  edit('.cachesmith-outputs.json', JSON.stringify({ '../neighbour': hash }));
  await write({ a: 'one' }, { force: true });
  expect(read('../neighbour')).toBe('mine');
});

test('says so when a file stands in place of the folder', async () => {
  edit('src', 'mine');
  await expect(write({ 'src/a.h': 'one' })).rejects.toThrow('a file stands where a folder should be');
});
