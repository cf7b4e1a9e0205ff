import { describe, expect, test } from 'vitest';
import { exampleText } from '../../support/boxes';
import { lacks } from '../../support/needs';
import { lastSound, recordLoudspeaker } from '../../support/studio/loudspeaker';
import { openStudio } from '../../support/studio/page';

const TONE_HZ = 1000;
const DOT_MS = 250;
const HUMMING_BOX = JSON.stringify({
  format: 1,
  parts: { push: { type: 'button', pin: 'D2' }, speaker: { type: 'speaker', pin: 'D3' } },
  startKey: 'push',
  sleepAfterMs: 'never',
  cues: {
    powerOn: [{ do: 'show', toneHz: TONE_HZ, ms: 600_000 }],
    reward: [{ do: 'morse', text: 'AN', dotMs: DOT_MS, toneHz: 700 }],
  },
});
/** Loud enough to hear, and far from clipping. */
const [QUIETEST, LOUDEST] = [0.03, 0.2];

async function listenTo(text) {
  const studio = await openStudio({ text, beforeLoad: recordLoudspeaker });
  const hear = (seconds = 0.1) => lastSound(studio.page, seconds);
  const untilSilent = () => expect.poll(async () => (await hear()).isSilent).toBe(true);
  return { ...studio, hear, untilSilent };
}

describe.skipIf(lacks('chromium'))('the audio output', { timeout: 240_000 }, () => {
  test("carries the speaker's square wave from the first touch, and nothing while muted or paused", async () => {
    const { page, bench, button, hear, untilSilent } = await listenTo(HUMMING_BOX);
    const untilHeard = () =>
      expect.poll(async () => (await hear()).levelAt(TONE_HZ)).toBeGreaterThan(QUIETEST);
    await bench.getByText(`${TONE_HZ} Hz`).waitFor();
    await page.getByRole('heading', { level: 1 }).click();
    // A square wave has a third of its level at three times its pitch, and nothing at twice.
    await expect
      .poll(async () => {
        const { levelAt } = await hear();
        return [2, 3].map((times) => levelAt(times * TONE_HZ) / levelAt(TONE_HZ));
      })
      .toEqual([expect.closeTo(0, 1), expect.closeTo(1 / 3, 1)]);
    await untilHeard();
    expect((await hear()).peak).toBeLessThan(LOUDEST);

    for (const [stop, resume] of [
      ['Mute', 'Turn sound on'],
      ['Pause', 'Go on'],
    ]) {
      await button(stop).click();
      await untilSilent();
      await button(resume).click();
      await untilHeard();
    }
    await button('Start').click();
    await untilSilent();
  });

  test('carries the Morse of a form in its rhythm, at its pitch', async () => {
    const { page, button, goTo, hear, untilSilent } = await listenTo(
      HUMMING_BOX.replace(`"toneHz":${TONE_HZ},`, ''),
    );
    await goTo('Reward');
    await button('Details of step 1').click();
    await untilSilent();
    await button('Play', page.locator('.morse-control')).click();
    const edgesInDots = async () => {
      const beeps = (await hear(10)).beeps(QUIETEST / 2);
      const edges = beeps.flatMap(({ startMs, endMs }) => [startMs, endMs]);
      return edges.map((ms) => Math.round((ms - edges[0]) / DOT_MS));
    };
    await expect.poll(edgesInDots).toEqual([0, 1, 2, 5, 8, 11, 12, 13]);
    const { levelAt } = await hear(10);
    expect(levelAt(700)).toBeGreaterThan(10 * levelAt(600));
  });

  test('carries all seven notes of a ring at once, without clipping', async () => {
    const { bench, hear } = await listenTo(exampleText('ring-boards'));
    await bench.getByText('Show the answer').click();
    const states = bench.locator('.part-state', { hasText: 'Hz' });
    await expect
      .poll(async () => {
        const [pitches, { levelAt }] = [await states.allTextContents(), await hear(0.25)];
        return new Set(pitches.map(parseFloat).filter((hz) => levelAt(hz) > QUIETEST / 2)).size;
      })
      .toBe(7);
    expect((await hear(1)).peak).toBeLessThan(LOUDEST);
  });
});
