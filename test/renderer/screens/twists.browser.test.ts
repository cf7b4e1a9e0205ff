import { describe, expect, test } from 'vitest';
import { example, exampleText } from '../../support/boxes';
import { lacks } from '../../support/needs';
import { faultsOfAccess } from '../../support/studio/faults-of-access';
import { neverSleeping, openStudio } from '../../support/studio/page';

const cardOf = (page, name) =>
  page.getByRole('region', { name: 'Ready-made twists' }).getByRole('listitem').filter({ hasText: name });

describe.skipIf(lacks('chromium'))('the shelf of twists', () => {
  test('adds three lives, shows their steps, and the bench then loses one', async () => {
    const { page, goTo, button, bench, problems, watchBench } = await openStudio({
      text: neverSleeping('nine-switches', (file) => (file.stages[0].cues.failed[0].ms = 100)),
    });
    await goTo('Counters and rules');
    expect(await cardOf(page, 'A different stage').innerText()).toContain('This takes two stages or more.');
    expect(await button('Add A different stage each time').isDisabled()).toBe(true);
    expect(await faultsOfAccess(page)).toEqual([]);

    await button('Add Three lives').click();
    await page.getByText('Failed now takes 1 off the counter "lives"').waitFor();
    await page.locator('[data-path="stages.0.cues.failed.1"]:focus-within').waitFor();
    await problems.getByText('No problems').waitFor();

    const changes = await watchBench();
    await changes.until('screen: .*Press the button.*');
    await button('check', bench).click({ delay: 60 });
    for (let tries = 4; tries > 0; tries--) {
      await changes.until(`screen: .*Tries left: ${tries}.*`);
      await button('check', bench).click({ delay: 60 });
    }
    await changes.until('screen: .*Lives left: 2.*');
    await goTo('Counters and rules');
    expect(await cardOf(page, 'Three lives').innerText()).toContain('already decides');
  });

  test('puts the cursor in a new hint, and one Undo leaves the file as it was', async () => {
    const text = exampleText('keypad-code');
    const { page, goTo, button, save, onDisk } = await openStudio({ text });
    await goTo('Counters and rules');
    await button('Add A hint after a while').click();
    await expect.poll(() => page.locator(':focus').inputValue()).toMatch(/^Hint:.+read the lid$/s);
    await save();
    expect(onDisk()).toContain('"minutes"');
    expect(onDisk().split('\n', 2)).toEqual(text.split('\n', 2));

    await button('Undo', page.getByRole('banner')).click();
    await save();
    expect(onDisk()).toBe(text);
  });

  test('says on the card when a twist turns out not to fit, and changes nothing', async () => {
    const counters = Object.fromEntries(Array.from({ length: 32 }, (_, index) => [`n${index}`, {}]));
    const { page, goTo, button } = await openStudio({
      text: JSON.stringify({ ...example('quiz'), counters }),
    });
    await goTo('Counters and rules');
    await button('Add Three lives').click();
    await cardOf(page, 'Three lives').getByText('It does not fit this box.').waitFor();
    await page.getByRole('alert').getByText('"Three lives" was not added.').waitFor();
    expect(await button('Undo').isDisabled()).toBe(true);
  });
});
