import axe from 'axe-core';
import { describe, expect, test } from 'vitest';
import { FINDERS } from '../../../src-core/run/test-play/verdict';
import { example } from '../../support/boxes';
import { lacks } from '../../support/needs';
import { buttons } from '../../support/pieces';
import { openStudio } from '../../support/studio/page';

/** Its lock opens for a loser, long after the game began. */
const LEAKY_BOX = example('morse-key', ({ stages: [stage] }) => {
  stage.cues.intro = [{ do: 'wait', ms: 15_000 }];
  stage.cues.failed = [{ do: 'open', lock: 'latch' }];
  stage.mistakesAllowed = 0;
});

describe.skipIf(lacks('chromium'))('test play', () => {
  test('finds a fault, shows it on the bench, and passes the box once it is mended', async () => {
    const { page, goTo, button, bench, watchBench } = await openStudio({ text: JSON.stringify(LEAKY_BOX) });
    const status = () => page.getByRole('main').getByRole('status').textContent();
    const wrong = page.getByRole('listitem').filter({ hasText: 'A wrong finder' });
    await goTo('Test play');
    await button('Let them play').click();
    await page.getByText('This box is not ready to be hidden.').waitFor();
    expect(await wrong.textContent()).toContain('"latch" opened before anyone had earned it');
    await page.evaluate(axe.source);
    expect((await page.evaluate(() => window.axe.run('main'))).violations).toEqual([]);

    const changes = await watchBench();
    await button('Watch a wrong finder').click();
    await bench.getByText('A simulated finder is playing').waitFor();
    expect(await button('Power cycle').isDisabled()).toBe(true);
    await button('key', bench).click();
    await changes.until('latch open.*');
    await bench.getByText('The finder stopped here.').waitFor();
    await button('Back to the design').click();
    await changes.until('latch locked.*');

    await button('Go to the setting', wrong).click();
    await page
      .locator('[data-path="stages.0.cues.failed"]')
      .getByRole('button', { name: /^Remove/ })
      .click();
    await goTo('Test play');
    expect(await status()).toContain('The design has changed');
    await button('Let them play').click();
    await page.getByText('nothing else reached it').waitFor();
    expect(await page.getByRole('main').textContent()).toMatch(/Odds of guessing1 in [\d,]+ /);
  });

  test('offers no replay of a finder who had nothing to get wrong', async () => {
    const box = { format: 1, parts: buttons({ go: 'D2' }), startKey: 'go', sleepAfterMs: 5000 };
    const { page, goTo, button } = await openStudio({ text: JSON.stringify(box) });
    await goTo('Test play');
    await button('Let them play').click();
    await page.getByText('Had nothing to get wrong.').waitFor();
    expect(await button('Watch a perfect finder').count()).toBe(1);
    expect(await button('Watch a wrong finder').count()).toBe(0);
  });

  test('can be stopped', async () => {
    const { page, goTo, button } = await openStudio();
    await goTo('Test play');
    await button('Let them play').click();
    await page.getByRole('img', { name: 'playing' }).first().waitFor();
    // One for each core, up to four, beside the bench's.
    const cores = await page.evaluate(() => navigator.hardwareConcurrency);
    await expect.poll(() => page.workers().length).toBe(1 + Math.min(cores, 4));
    await button('Stop').click();
    await expect.poll(() => page.workers().length).toBe(1);
    expect(await page.getByRole('img', { name: 'not played' }).count()).toBe(Object.keys(FINDERS).length);
  });
});
