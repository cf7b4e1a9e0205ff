import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RecentFiles } from '../../../src-main/studio/recent-files';
import { scratchFolder } from '../../support/scratch-folder';

function setUp(names, listName = 'data/recent.json') {
  const folder = scratchFolder();
  const listPath = join(folder, listName);
  const recent = new RecentFiles(listPath);
  for (const name of names) writeFileSync(join(folder, name), '{}');
  for (const name of names) recent.add(join(folder, name));
  return { folder, listPath, recent };
}
const namesIn = async (recent) => (await recent.list()).map(({ name }) => name).join('');

test('the last eight files are kept for the next launch, newest first and each once', async () => {
  const { listPath, recent, folder } = setUp([...'abcdefghie']);
  expect(await namesIn(recent)).toBe('eihgfdcb');
  rmSync(join(folder, 'h'));
  expect(await namesIn(new RecentFiles(listPath))).toBe('eigfdcb');
});

test('a file is reached by its id, and not by its path', async () => {
  const { recent, folder } = setUp(['a']);
  expect(await recent.pathOf((await recent.list())[0].id)).toBe(join(folder, 'a'));
  await expect(recent.pathOf(join(folder, 'a'))).rejects.toThrow('no longer among');
});

test('a list that is damaged, or cannot be written, is an empty one', async () => {
  const { recent, listPath } = setUp([], 'recent.json');
  writeFileSync(listPath, '[7, ');
  expect(await recent.list()).toEqual([]);
  expect(await setUp(['a'], 'a/recent.json').recent.list()).toEqual([]);
});
