import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DesignFiles } from '../../../src-main/studio/design-files';
import { scratchFolder } from '../../support/scratch-folder';

test.each([
  ['Größe 2', 'Größe 2'],
  ['oak.box.json', 'oak'],
  ['../a/b\\c:d', 'a b c d'],
  ['a\nb\u{202e}c"', 'a b c'],
  ['CON', 'Box CON'],
  ['nul .v2', 'Box nul .v2'],
  ['Console', 'Console'],
  ['...', 'My box'],
  ['🌲'.repeat(80), '🌲'.repeat(56)],
])('the box %j is saved as %j', async (name, saved) => {
  const folder = scratchFolder();
  const files = new DesignFiles({ chooseWhereToSave: async (_, suggested) => join(folder, suggested) });
  await files.saveAs(name, '{}');
  expect(readdirSync(folder)).toEqual([`${saved}.box.json`]);
});
