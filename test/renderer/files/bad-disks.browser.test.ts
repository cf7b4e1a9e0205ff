import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lacks, lacksMounts } from '../../support/needs';
import { DISK_FAULTS, smallDisk } from '../../support/small-disk';
import { SIMON_TEXT } from '../../support/studio/host';
import { openStudio } from '../../support/studio/page';

describe.skipIf(lacks('chromium') || lacksMounts())('on a bad disk', () => {
  test.each(DISK_FAULTS)('Save says that %s, and the old design stays', async (words, spoil) => {
    const disk = await smallDisk();
    const { page, button, goTo, type, save, onDisk } = await openStudio({ disk });
    await goTo('Box');
    await type('Name', 'Oak');
    spoil(disk);
    await button('Save').click();
    await page.getByRole('alert').getByText(words).waitFor();
    await page.getByRole('banner').getByText('Unsaved changes').waitFor();
    expect([onDisk(), disk.files()]).toEqual([SIMON_TEXT, ['simon.box.json']]);

    disk.mend();
    await save();
    expect(onDisk()).toContain('"Oak"');
    await page.getByText(words).waitFor({ state: 'detached' });
  });
});

test.skipIf(lacks('chromium'))('a backup that was cut short is listed as damaged', async () => {
  const { page, home, button, goTo } = await openStudio();
  mkdirSync(join(home, '.data/backups'), { recursive: true });
  writeFileSync(join(home, '.data/backups/7083dac73b74.backup.json'), '{ "format": 1, "sav');
  await goTo('Backups');
  expect(await button('Put back', page.getByRole('row', { name: 'A damaged backup' })).isDisabled()).toBe(
    true,
  );
});
