import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { boxTagOf } from '../../../src-core/design/schema/ids';
import { compile } from '../../../src-core/run/compile';
import { lacks } from '../../support/needs';
import { SIMON_TEXT } from '../../support/studio/host';
import { openStudio } from '../../support/studio/page';

describe.skipIf(lacks('chromium'))('a notice', () => {
  test('after Save as offers to make the copy a box of its own', async () => {
    const { page, button, dialog, home, onDisk } = await openStudio();
    const tagOfCopy = () => boxTagOf(compile(readFileSync(join(home, 'Oak.box.json'), 'utf8')).design);
    const tag = boxTagOf(compile(SIMON_TEXT).design);
    await button('Save as').click();
    await dialog.getByRole('textbox').fill('Oak');
    await button('Save', dialog).click();
    await page.getByText('This is the same box as simon.box.json').waitFor();
    expect(tagOfCopy()).toBe(tag);
    await button('Make it a new box').click();
    await expect.poll(tagOfCopy).not.toBe(tag);
    expect(onDisk()).toBe(SIMON_TEXT);
  });

  test('that is red goes when the same job is done well', async () => {
    const { page, button, dialog, home } = await openStudio();
    const [other, failure] = [join(home, 'other.box.json'), page.locator('.notice[role=alert]')];
    async function openOther(meanwhile) {
      writeFileSync(other, SIMON_TEXT);
      await button('Open').click();
      await button('other.box.json', dialog).waitFor();
      meanwhile();
      await button('other.box.json', dialog).click();
    }
    await openOther(() => writeFileSync(other, Buffer.of(0xff, 0xfe)));
    await failure.getByText('is not UTF-8').waitFor();
    await openOther(() => undefined);
    await page.getByRole('banner').getByText('other.box.json').waitFor();
    expect(await failure.count()).toBe(0);
  });
});
