import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readDesignFile } from '../../../src-main/files/design-file';
import { scratchFolder } from '../../support/scratch-folder';

function fileWith(contents) {
  const path = join(scratchFolder(), 'a.box.json');
  writeFileSync(path, contents);
  return path;
}

test('reads text, without a byte order mark', async () => {
  expect(await readDesignFile(fileWith('\ufeff{ "name": "49°" }'))).toBe('{ "name": "49°" }');
});

test('takes 1 MB and no more', async () => {
  const path = fileWith(' '.repeat(1_000_000));
  expect(await readDesignFile(path)).toHaveLength(1_000_000);
  truncateSync(path, 1_000_000 + 1);
  await expect(readDesignFile(path)).rejects.toThrow('larger than 1 MB');
});

test('refuses by its size a file that could not be read whole', async () => {
  const path = fileWith('');
  truncateSync(path, 3 * 2 ** 30);
  await expect(readDesignFile(path)).rejects.toThrow('larger than 1 MB');
});

test('says why it cannot read', async () => {
  const folder = scratchFolder();
  await expect(readDesignFile(folder)).rejects.toThrow('is not a file');
  await expect(readDesignFile(join(folder, 'absent'))).rejects.toThrow('no such file');
  await expect(readDesignFile(fileWith(Buffer.from('49°', 'latin1')))).rejects.toThrow('not UTF-8');
});
