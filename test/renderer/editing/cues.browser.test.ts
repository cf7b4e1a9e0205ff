import { describe, expect, test } from 'vitest';
import { compile } from '../../../src-core/run/compile';
import { example } from '../../support/boxes';
import { lacks } from '../../support/needs';
import { faultsOfAccess } from '../../support/studio/faults-of-access';
import { openStudio } from '../../support/studio/page';

async function openReward(reward?) {
  const file = example('simon', ({ cues }) => reward && Object.assign(cues, { powerOn: [], reward }));
  const studio = await openStudio({ text: JSON.stringify(file) });
  await studio.goTo('Reward');
  const blocks = studio.page.getByRole('group', { name: 'Timeline of Reward' }).locator('.block');
  return {
    ...studio,
    blocks,
    order: () => blocks.locator('span').allTextContents(),
    async savedReward() {
      await studio.save();
      return compile(studio.onDisk()).design.cues.reward;
    },
  };
}

describe.skipIf(lacks('chromium'))('a cue', () => {
  test('plays on the bench, which then goes back to the game', async () => {
    const { button, blocks, bench, watchBench } = await openReward([
      { do: 'show', lamps: ['ready'], until: 'press' },
      { do: 'open', lock: 'latch' },
    ]);
    const changes = await watchBench();
    await button('Play Reward').click();
    await changes.until('ready on');
    expect(await blocks.first().getAttribute('data-playing')).toBe('true');
    await button('top', bench).click();
    await changes.until('latch open');
    await button('Play Reward').waitFor();
    await changes.until('topLight on');
  });

  test('stops at its button, at an edit that is wrong, and when its screen is left', async () => {
    const { button, goTo, type, blocks, watchBench } = await openReward([
      { do: 'open', lock: 'latch' },
      { do: 'show', lamps: ['ready'], ms: 600_000 },
    ]);
    const changes = await watchBench();
    await blocks.last().click();
    const endings = [
      () => button('Stop Reward').click(),
      () => type('Lasts', 'long').then(() => button('Undo').click()),
      () => goTo('Box'),
    ];
    for (const end of endings) {
      await button('Play Reward').click();
      await changes.until('ready on');
      await end();
      await changes.until('topLight on');
      expect(await button('Stop Reward').count()).toBe(0);
    }
  });

  test('is reordered by dragging a block or a line, and by keyboard', async () => {
    const { page, button, blocks, order } = await openReward();
    await blocks.nth(2).dragTo(blocks.first());
    await expect.poll(order).toEqual(['Open a lock', 'Repeat', 'Wait', 'Repeat', 'Wait']);
    const grip = (number) =>
      page
        .getByRole('group', { name: `step ${number}`, exact: true })
        .locator('.grip')
        .first();
    await grip(3).dragTo(grip(2), { targetPosition: { x: 5, y: 2 } });
    await expect.poll(order).toEqual(['Open a lock', 'Wait', 'Repeat', 'Repeat', 'Wait']);

    await blocks.first().focus();
    for (const key of ['Shift+ArrowRight', 'Shift+ArrowRight']) await page.keyboard.press(key);
    expect(await order()).toEqual(['Wait', 'Repeat', 'Open a lock', 'Repeat', 'Wait']);
    await button('Move or copy step 1').press('Alt+ArrowDown');
    expect(await order()).toEqual(['Repeat', 'Open a lock', 'Repeat', 'Wait']);
  });

  test('takes stock steps before its closing wait, and notes by name', async () => {
    const { page, button, field, type, savedReward } = await openReward();
    for (const name of ['Chase', 'Hello']) {
      await button('Ready-made').last().click();
      await page.getByRole('menuitem', { name }).click();
    }
    expect(await field('Tone of note 3, by name').inputValue()).toBe('C♯6');
    await field('Tone of note 1, by name').selectOption('A4');
    await type('Tone of note 2', 'c5');
    expect(await faultsOfAccess(page, 'main')).toEqual([]);
    const [chase, tune, wait] = (await savedReward()).slice(-3);
    expect(chase.steps.flatMap(({ lamps }) => lamps)).toHaveLength(5);
    expect([tune.notes.map(({ toneHz }) => toneHz), wait.until]).toEqual([[440, 523, 1109], 'press']);
  });

  test('takes one of the pasted ringtones, and says what is wrong with a bad one', async () => {
    const { page, button, dialog, savedReward } = await openReward();
    await button('Ready-made').click();
    await page.getByRole('menuitem', { name: 'Paste a ringtone' }).click();
    await dialog.getByRole('textbox').fill('<b>Hi:d=4,o=4,b=120:a,8x');
    await dialog.getByText('Note 2, "8x", cannot be read.').waitFor();
    expect(await button('Add the tune').isDisabled()).toBe(true);
    expect(await faultsOfAccess(page, '.dialog')).toEqual([]);
    await dialog.getByRole('textbox').fill('Other:d=4:c_,d,e\n<b>Hi:d=4,o=4,b=120:a,8p');
    await dialog.getByText('Other: 3 notes').waitFor();
    await dialog.getByLabel('Which of the 2 tunes?').selectOption('<b>Hi');
    await dialog.getByText('<b>Hi: 2 notes').waitFor();
    await button('Add the tune').click();
    expect((await savedReward()).at(-2)).toMatchObject({
      gapMs: 25,
      notes: [{ toneHz: 440, ms: 475 }, { ms: 225 }],
    });
  });
});
