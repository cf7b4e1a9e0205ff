import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { DesignFiles } from '../../../src-main/studio/design-files';

test('an example that is opened as a file is never written to', async () => {
  const path = resolve('resources/examples/simon.box.json');
  const before = statSync(path).mtimeMs;
  const files = new DesignFiles({ chooseWhereToSave: async () => path }, path);
  const { file, text } = await files.openLast();
  await expect(files.save(file.handle, text, true)).rejects.toThrow('Use Save as');
  await expect(files.saveAs('simon', text)).rejects.toThrow('a folder of your own');
  expect(statSync(path).mtimeMs).toBe(before);
});
