import { describe, expect, test } from 'vitest';
import { SEGMENT_FONT } from '../../../src-core/model/text/segment-font';
import { example } from '../../support/boxes';
import { lacks } from '../../support/needs';
import { openStudio } from '../../support/studio/page';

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
  test('a bolt that is locked with the lid up jams it, and a second press frees it', async () => {
    const parts = { go: { type: 'button', pin: 'D2' }, latch: { type: 'servo', pin: 'D9', latch: 'bolt' } };
    const cues = { reward: [{ do: 'open', lock: 'latch' }] };
    const { bench, button } = await openStudio({
      text: JSON.stringify({ format: 1, parts, startKey: 'go', cues }),
    });
    const latch = bench.locator('[data-part=latch]');
    // The bolt takes no press in its first seconds, however long those last on this computer.
    const pressUntil = async (state) => {
      const shown = latch.getByText(state, { exact: true });
      do await button('go', bench).click({ delay: 80 });
      while (
        await shown.waitFor({ timeout: 5000 }).then(
          () => false,
          () => true,
        )
      );
    };
    await pressUntil('open');
    await bench.getByText('The bolt stays back until a press').waitFor();
    await button('lid shut: Lift the lid of latch', bench).click();
    await pressUntil('locked');
    await button('lid up: Shut the lid of latch', bench).click();
    await latch.getByText('lid jams on the bolt').waitFor();
    await pressUntil('open');
    await latch.getByText('lid shut').waitFor();
  });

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

  test('an LCD draws the letters that the box gives it', async () => {
    const text = patient('keypad-code', (file) => (file.stages[0].text = 'Glückwunsch! Tür öffnet'));
    const { bench } = await openStudio({ text });
    await screenSays(bench, 'Glückwunsch! Tür öffnet');
    const rows = await bench
      .locator('wokwi-lcd1602')
      .evaluate(({ font, characters }) => [...font.subarray(8 * characters[16]).subarray(0, 8)]);
    expect(rows).toEqual([0b01010, 0, 0b01110, 0b10001, 0b10001, 0b10001, 0b01110, 0]);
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
    await bench.getByText('To get in as the owner').waitFor();
    // A wrong code takes over a second of the chip's time, however slow the bench is.
    for (const key of ['1', 'Shift+#']) await page.keyboard.press(key);
    await screenSays(bench, 'Wrong code');
    await screenSays(bench, 'Code');
    await button('hidden').click();
    await bench.getByText('The owner is in').waitFor();
  });
});
