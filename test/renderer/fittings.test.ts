import { describe, expect, test } from 'vitest';
import { SEGMENT_FONT } from '../../src-core/screen-text/segment-font';
import { example, exampleText } from '../support/boxes';
import { lacks } from '../support/needs';
import { openStudio } from '../support/studio/page';

/** A box that never tires of waiting, however slow the computer. */
const patient = (name, change = (file) => void file) =>
  JSON.stringify({ ...example(name, change), sleepAfterMs: 'never' });
const screenSays = (bench, words) =>
  bench.getByRole('img', { name: new RegExp(`^screen: ${words}`) }).waitFor();
const stateOf = (bench, part) => bench.locator(`[data-part="${part}"] .part-state`);

/** Resolves to a function that waits until the lock has been open, however briefly. */
async function watchLatch(bench) {
  const seen = await stateOf(bench, 'latch').evaluateHandle((state) => {
    const seen = { wasOpen: false };
    new MutationObserver(() => (seen.wasOpen ||= state.classList.contains('active'))).observe(state, {
      attributes: true,
    });
    return seen;
  });
  return () => bench.page().waitForFunction(({ wasOpen }) => wasOpen, seen);
}

describe.skipIf(lacks('chromium'))('on the bench', { timeout: 240_000 }, () => {
  test('the keypad safe is lost with the mouse, and won by typing', async () => {
    const { page, bench, button } = await openStudio({ text: patient('keypad-code') });
    await screenSays(bench, 'Code, then #');
    const opened = await watchLatch(bench);
    await button('pad.5').click();
    await screenSays(bench, 'Code, then # 5');
    await button('pad.#').click();
    await screenSays(bench, 'Wrong code');
    await screenSays(bench, 'Code, then #$');
    for (const key of ['9', 'Shift+*', '1', '8', '7', '1']) await page.keyboard.press(key);
    await screenSays(bench, 'Code, then # 1871');
    await page.keyboard.press('Shift+#');
    await opened();
  });

  test('the safe is dialled by arrows and by the mouse', async () => {
    const { page, bench, button } = await openStudio({ text: patient('safe-dial') });
    const knob = bench.getByRole('slider', { name: 'knob' });
    const shows = (text) =>
      expect
        .poll(() =>
          bench
            .locator('[data-segments]')
            .evaluateAll((all) => all.map(({ dataset }) => Number(dataset.segments))),
        )
        .toEqual([...text.padEnd(4)].map((sign) => SEGMENT_FONT.get(sign)[0]));
    const pointAt = async (digit) => {
      const { width } = await knob.boundingBox();
      const angle = (digit * Math.PI) / 5;
      await knob.click({
        position: { x: width * (0.5 + 0.4 * Math.sin(angle)), y: width * (0.5 - 0.4 * Math.cos(angle)) },
      });
    };
    await shows('0');
    const opened = await watchLatch(bench);
    for (const [arrow, clicks, shown] of [
      ['ArrowRight', 2, '2'],
      ['ArrowLeft', 5, '27'],
    ]) {
      for (let click = 0; click < clicks; click++) await knob.press(arrow);
      await shows(shown);
      await page.keyboard.press('1');
      await shows(shown + shown.at(-1));
    }
    for (const shown of ['271', '2718']) {
      await pointAt(Number(shown.at(-1)));
      await shows(shown);
      await button('push').click();
      if (shown.length < 4) await shows(shown + shown.at(-1));
    }
    await opened();
  });

  test('the secret knock opens the box', async () => {
    const { page, bench, button } = await openStudio({ text: patient('secret-knock') });
    await bench.getByText('Show the answer').click();
    await bench.getByText('Knock 7 times on lid').waitFor();
    const opened = await watchLatch(bench);
    // A paused bench queues presses in the chip's time, so those of an idle key space the knocks on any computer.
    await button('Pause').click();
    for (const beats of [2, 1, 1, 2, 4, 2, 0]) {
      await button('lid').click();
      for (let beat = 0; beat < beats; beat++) await button('wake').press('Space');
    }
    await page.keyboard.press('Control+k');
    await opened();
  });

  test('the reverse geocache is carried to a wrong place, and then to both right ones', async () => {
    const { page, bench, button } = await openStudio({
      text: patient(
        'reverse-geocache',
        ({ stages: [{ cues }] }) => (cues.failed[0].ms = cues.arrived[0].ms = 3000),
      ),
    });
    const where = bench.getByLabel('Where gps is');
    const plot = bench.getByRole('application');
    const ask = async () => {
      await screenSays(bench, 'Press the button');
      await button('ask').click();
    };
    await ask();
    const opened = await watchLatch(bench);
    await screenSays(bench, 'Looking for');
    expect(await stateOf(bench, 'gps').textContent()).toBe('no fix');

    await plot.click({ position: { x: 5, y: 100 } });
    await screenSays(bench, '\\d+ m away 49 tries left');
    await where.selectOption('At place 1');
    await expect.poll(() => stateOf(bench, 'gps').textContent()).toBe('0 m from place 1');
    await ask();
    await screenSays(bench, 'Found!');

    await where.selectOption('At place 2');
    await expect.poll(() => stateOf(bench, 'gps').textContent()).toBe('0 m from place 2');
    await plot.press('ArrowLeft');
    await expect.poll(() => where.inputValue()).toBe('elsewhere');
    await page.keyboard.press('ArrowRight');
    await expect.poll(() => where.inputValue()).toBe('1');
    await ask();
    await opened();
  });

  test('a flat battery is told of, and the owner gets in with a magnet', async () => {
    const text = patient('keypad-code', (file) => {
      file.parts.meter = { type: 'battery', pin: 'A0' };
      file.cues.lowBattery = [{ do: 'show', text: 'Only {battery} V', ms: 5000 }];
    });
    const { page, bench, button } = await openStudio({ text });
    await screenSays(bench, 'Code');
    await bench.getByRole('slider', { name: 'meter' }).fill('62');
    await page.keyboard.press('Control+b');
    await screenSays(bench, 'Only 6.[12] V');
    await bench.getByText('battery is low').waitFor();
    await screenSays(bench, 'Code');
    await button('hidden').click();
    await bench.getByText('The owner is in').waitFor();
  });
});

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
    const { page, main, goTo, button, saved } = await openPaused(patient('secret-knock'));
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
      patient('keypad-code', ({ stages: [stage] }) => (stage.keys = ['pad.1', 'pad.7', 'pad.8'])),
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
      patient('keypad-code', (file) => {
        file.cache = { final: 'N 49 56.031 E 8 38.564' };
        file.cues.reward = [{ do: 'morse', text: '{final}', toneHz: 600 }];
      }),
    );
    await goTo('Reward');
    await main
      .locator('[data-path="cues.reward[0]"], [data-path="cues.reward.0"]')
      .getByRole('button', { expanded: false })
      .first()
      .click();
    await main.getByRole('img', { name: 'In Morse: -./....- ----.' }).waitFor();
    await goTo('In the field');
    for (const name of ['Time limit', 'Locked out', 'Owner is in', 'Taught'])
      expect(await main.getByRole('region', { name, exact: true }).isVisible(), name).toBe(true);
  });
});
