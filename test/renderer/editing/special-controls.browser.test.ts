import { describe, expect, test } from 'vitest';
import { example, exampleText } from '../../support/boxes';
import { lacks } from '../../support/needs';
import { neverSleeping, openStudio } from '../../support/studio/page';

describe.skipIf(lacks('chromium'))('in the forms', { timeout: 240_000 }, () => {
  async function openPaused(text) {
    const studio = await openStudio({ text });
    await studio.button('Pause').click();
    const saved = async () => (await studio.save(), JSON.parse(studio.onDisk()));
    return { ...studio, main: studio.page.getByRole('main'), saved };
  }

  test('coordinates are shown back as they are typed', async () => {
    const { main, goTo, problems } = await openPaused(exampleText('reverse-geocache'));
    await goTo('1. Reverse');
    const control = main.locator('.coordinates-control').first();
    await control.getByRole('textbox').fill('-33.8568, 151.2153');
    await control.getByText('S 33° 51.408 E 151° 12.918').waitFor();
    await control.getByRole('textbox').fill('N 49 56.031');
    await control.getByText('Not understood yet').waitFor();
    await problems.getByText('only one half').waitFor();
  });

  test('a rhythm is tapped in, heard, and undone in one step', async () => {
    const { page, main, goTo, button, saved } = await openPaused(neverSleeping('secret-knock'));
    await goTo('1. Knock');
    await button('Tap it in').focus();
    // Each press carries its own time, so the test keeps none.
    const browser = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    for (const seconds of [0, 0.3, 0.6, 1.5, 1.7]) {
      for (const type of ['keyDown', 'keyUp'])
        await browser.send('Input.dispatchKeyEvent', {
          type,
          key: ' ',
          code: 'Space',
          timestamp: start + seconds,
        });
    }
    await main.getByText('5 knocks in 1.7 s').waitFor();
    expect((await saved()).stages[0].gapsMs).toEqual([300, 300, 900, 200]);

    await page.evaluate(() => {
      const { setTargetAtTime } = AudioParam.prototype;
      window.beepsAt = [];
      AudioParam.prototype.setTargetAtTime = function (volume, seconds, fade) {
        if (volume > 0) window.beepsAt.push(seconds);
        return setTargetAtTime.call(this, volume, seconds, fade);
      };
    });
    await button('Play', main).click();
    await expect
      .poll(() =>
        page.evaluate(() => window.beepsAt.map((at) => Math.round(1000 * (at - window.beepsAt[0])))),
      )
      .toEqual([0, 300, 600, 1500, 1700]);
    await page.keyboard.press('Control+z');
    await main.getByText('7 knocks in 2.4 s').waitFor();
  });

  test('a code takes the keypad’s digits, and a text of two lines with a value', async () => {
    const { page, main, goTo, button, saved, problems } = await openPaused(
      neverSleeping('keypad-code', ({ stages: [stage] }) => (stage.keys = ['pad.1', 'pad.7', 'pad.8'])),
    );
    await goTo('1. Code');
    await button('Use the keypad’s digits').click();
    await problems.getByText('No problems').waitFor();
    const text = main.getByRole('textbox', { name: 'Text', exact: true });
    await text.fill('Year?\n<');
    await text.press('ArrowLeft');
    await button('Insert a value').click();
    await page.getByRole('menuitem', { name: '{entry}' }).click();
    const [stage] = (await saved()).stages;
    expect(stage).toMatchObject({ keys: example('keypad-code').stages[0].keys, text: 'Year?\n{entry}<' });
  });

  test('Morse spells out the final, and the cues of a lock-out and of the owner can be reached', async () => {
    const { main, goTo } = await openPaused(
      neverSleeping('keypad-code', (file) => {
        file.cache = { final: 'N 49 56.031 E 8 38.564' };
        file.cues.reward = [{ do: 'morse', text: '{final}', toneHz: 600 }];
      }),
    );
    await goTo('Reward');
    await main.getByRole('button', { name: 'Details of step 1' }).click();
    await main.getByRole('img', { name: 'In Morse: -./....- ----.' }).waitFor();
    await goTo('In the field');
    for (const name of ['Time limit', 'Locked out', 'Owner is in', 'Taught'])
      expect(await main.getByRole('region', { name, exact: true }).isVisible(), name).toBe(true);
  });
});
