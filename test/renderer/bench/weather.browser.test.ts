import { describe, expect, test } from 'vitest';
import { example } from '../../support/boxes';
import { lacks } from '../../support/needs';
import { expectAccessible } from '../../support/studio/faults-of-access';
import { openStudio } from '../../support/studio/page';

describe.skipIf(lacks('chromium'))('the weather on the bench', () => {
  test('offers what the design can have, shows what strikes, and stops, all by keyboard', async () => {
    const { page, bench, button } = await openStudio({ text: JSON.stringify(example('keypad-code')) });
    const report = () => bench.getByRole('status', { name: 'Troubles' }).textContent();
    const trouble = bench.getByRole('combobox', { name: 'Trouble' });
    const where = bench.getByRole('combobox', { name: 'Where' });
    await bench.getByText('Weather', { exact: true }).press('Enter');
    expect(await trouble.getByRole('option').allTextContents()).toEqual([
      'Wet key',
      'Flicker',
      'Spike',
      'Weak battery',
      'Brown-out',
      'Glitch',
    ]);

    await where.press('ArrowDown');
    await button('Start', bench).press('Enter');
    await expect.poll(report).toBe('"pad.2" is wet');
    expect(await button('pad.2', bench).getAttribute('aria-description')).toBe('wet');
    await trouble.press('ArrowDown');
    await where.press('End');
    await button('Start', bench).press('Enter');
    await expect.poll(report).toBe('"pad.2" is wet · "hidden" flickers');
    await expectAccessible(page);

    await button('Stop', bench).press('Enter');
    await expect.poll(report).toBe('"pad.2" is wet');
    await button('Stop all', bench).press('Enter');
    await expect.poll(report).toBe('');
    expect(await bench.locator('[data-wet], .trouble-mark').count()).toBe(0);
  });
});
