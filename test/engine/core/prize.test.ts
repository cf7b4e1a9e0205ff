import { describe, expect, it } from 'vitest';
import { finderSection } from '../../../src-core/build/sheet/finder-cards';
import { cueMs } from '../../../src-core/catalog/steps/length';
import { asShown } from '../../../src-core/design/box/as-shown';
import { digitsOf } from '../../../src-core/model/text/digits';
import { benchOf, built, tap } from '../../support/boxes';
import { pulsesOn } from '../../support/probes';
import { lcdSays, lcdText } from '../../support/reading';
import { prove, remarkOn } from '../../support/test-play';

const KEYS = { a: { type: 'button', pin: 'D2' }, b: { type: 'button', pin: 'D3' } };
const SCREENS = {
  lcd: { type: 'lcd' },
  oled: { type: 'oled', letters: 'large' },
  tm1637: { type: 'tm1637', dataPin: 'D6', clockPin: 'D7' },
  tm1638: { type: 'tm1638', dataPin: 'D6', clockPin: 'D7', strobePin: 'D8' },
  max7219: { type: 'max7219', dataPin: 'D6', clockPin: 'D7', loadPin: 'D8' },
};
const show = (text, ms, more = {}) => ({ do: 'show', text, ms, ...more });
const STAGE = { puzzle: 'code', keys: ['a', 'b'], answers: ['121'] };

const boxOf = (reward, { screen = 'lcd', parts = {}, stage = {}, ...more } = {}) => ({
  parts: { ...KEYS, screen: SCREENS[screen], lamp: { type: 'led', pin: 'D5' }, ...parts },
  stages: [{ ...STAGE, ...stage }],
  cues: { reward },
  cache: { final: 'N 47 38.933 W 122 20.884' },
  ...more,
});

function typed(file, keys = 'aba') {
  const bench = benchOf(file);
  bench.run(800);
  for (const key of keys) tap(bench, key, 80, 80);
  return bench;
}

/** Until the LCD has said it and stopped. */
function msShown(bench, text, limitMs = 10_000) {
  expect(lcdSays(bench, text, limitMs), lcdText(bench)).toBe(true);
  const from = bench.ms;
  while (lcdSays(bench, text, 0) && bench.ms < from + 10_000) bench.run(10);
  return bench.ms - from;
}

describe("a winner's text", () => {
  it('is shown to its end, for as long as the studio reckons', () => {
    const file = boxOf([show('Well done! Go to {final}', 5000)]);
    const bench = typed(file);
    const from = bench.ms;
    expect(msShown(bench, 'N 47° 38.933 / W 122° 20.884')).toBeGreaterThan(4500);
    const reckonedMs = cueMs(asShown(bench.design).cues.reward);
    expect(Math.abs(bench.ms - from - reckonedMs)).toBeLessThan(200);
  });

  it.each(Object.keys(SCREENS))('can be read whole on the %s, however it is hurried', (screen) => {
    const reward = [show('Go to {final}', 20, { scrollMs: 50 })];
    expect(remarkOn(boxOf(reward, { screen }))).toMatch(/^Reached the reward/);
  });

  it('is missed by the test play where the screen does not show all of it', () => {
    const [file, onBox] = ['Go to {final}', 'Go to N 47° 38.933'].map((text) => boxOf([show(text, 500)]));
    expect(prove(file, onBox).remarks).toEqual([
      expect.stringMatching(/^perfect failed at cues.reward.0.text: The winner could not read "W"/),
    ]);
  });

  it("gets its time in a stage's own cue, and is not sent away by a stray press", () => {
    const bench = typed(boxOf([], { stage: { cues: { won: [show('Code 4719', 20, { until: 'press' })] } } }));
    tap(bench, 'b');
    expect(msShown(bench, 'Code 4719')).toBeGreaterThan(1700);
  });

  it('keeps its own time where that is enough, as when it flashes', () => {
    const flashing = { do: 'repeat', times: 4, steps: [show('Open', 250, { gapMs: 250, lamps: ['lamp'] })] };
    const bench = typed(boxOf([flashing, show('{final}', 5000, { lamps: ['lamp'] })]), 'ab');
    const flashes = pulsesOn(bench, 'D5');
    tap(bench, 'a');
    bench.run(7200);
    expect(flashes.map(({ ms }) => Math.round(ms / 10) * 10)).toEqual([250, 250, 250, 250, 5000]);
  });
});

describe('a prize that has been given', () => {
  const latch = { type: 'solenoid', pin: 'D9', openMs: 100 };
  const reward = [{ do: 'open', lock: 'latch' }, show('Code 4719\nFinder {finder}', 2000)];
  const PRIZE = 'Code 4719 / Finder 1';
  const stage = { text: 'Enter it' };
  function won(more = {}) {
    const bench = typed(boxOf(reward, { parts: { latch }, stage, ...more }));
    msShown(bench, PRIZE);
    bench.run(300);
    return bench;
  }

  it('is shown again at a press, with no lock and no second win, until the box sleeps', () => {
    const bench = won({ sleepAfterMs: 5000 });
    const coil = pulsesOn(bench, 'D9');
    for (let time = 0; time < 2; time++) {
      tap(bench, 'b');
      expect(msShown(bench, PRIZE)).toBeGreaterThan(1700);
      bench.run(600);
    }
    expect(coil).toEqual([]);
    expect(bench.runUntil(() => bench.chip.isPoweredDown, 7000)).toBe(true);
    tap(bench, 'b');
    expect(lcdSays(bench, 'Enter it')).toBe(true);
  });

  it('makes way for a new game at a long press, in a box that never sleeps', () => {
    const bench = won({ sleepAfterMs: 'never', startKey: 'a' });
    tap(bench, 'a', 3000, 300);
    tap(bench, 'a');
    expect(lcdSays(bench, 'Enter it')).toBe(true);
  });

  it('makes way for someone who only keeps pressing', () => {
    const bench = won({ sleepAfterMs: 'never' });
    let presses = 0;
    for (; lcdText(bench) !== 'Enter it' && presses < 20; presses++) tap(bench, 'b', 80, 2900);
    expect(presses).toBe(13);
  });

  it('is blinked again, once and without the rest of the reward', () => {
    const blinks = { do: 'blinks', text: '21', lamps: ['lamp'], flashMs: 50, pauseMs: 200 };
    const fanfare = { do: 'show', lamps: ['lamp'], ms: 300, gapMs: 100 };
    const bench = typed(boxOf([fanfare, { do: 'repeat', times: 2, steps: [blinks] }]));
    bench.run(2500);
    const flashes = pulsesOn(bench, 'D5');
    tap(bench, 'b', 80, 2000);
    expect(flashes.map(({ ms }) => Math.round(ms / 10) * 10)).toEqual([50, 50, 50]);
  });

  it('does not hold up the next game if it only says well done', () => {
    const bench = typed(boxOf([show('Well done!', 1000)], { stage }));
    expect(lcdSays(bench, 'Enter it', 1500)).toBe(true);
  });
});

describe('the last symbol of a typed code', () => {
  const stage = { text: '{entry}', cues: { failed: [show('No', 500)] } };
  it.each([
    ['a', '121', 'Yes'],
    ['b', '122', 'No'],
  ])('stays after a press of %s, and the verdict then has its whole time', (key, entry, verdict) => {
    const bench = typed(boxOf([show('Yes', 500)], { stage }), 'ab');
    tap(bench, key, 80, 0);
    expect(msShown(bench, entry, 500)).toBeGreaterThan(600);
    expect(msShown(bench, verdict, 500)).toBeGreaterThan(450);
  });

  it('is on the screen although the code is longer than that', () => {
    const stage = { text: '{entry}', answers: ['121122'] };
    const bench = typed(boxOf([show('OPEn', 500)], { screen: 'tm1637', stage }), 'abaabb');
    bench.run(400);
    expect(bench.part('screen').screen.columns).toEqual(digitsOf('1122', 4));
  });
});

describe('coordinates on seven segments', () => {
  const shown = (text, screen) => asShown(built(boxOf([show(text)], { screen })).design).cues.reward[0].text;

  it.each([
    ['{final}', 'tm1638', 'N 47° 38.933\nUU 122° 20.884'],
    ['{final}', 'tm1637', 'N 47° 38_933\nUU 122° 20_884'],
    ['{final}', 'max7219', 'N 47° 38.933\nW 122° 20.884'],
    ['S33 52,123, W070 39,456', 'tm1638', 'S33 52.123 UU070 39.456'],
    [`47°38'56"N / 122°20'53"W`, 'tm1638', `47°38'56"N 122°20'53"UU`],
    ['47.64888,-122.34807', 'tm1637', '47_64888 -122_34807'],
    ['1:30 to go.', 'tm1637', '1:30 to go.'],
  ])('%s on a %s', (text, screen, wanted) => expect(shown(text, screen)).toBe(wanted));

  it('leaves a W in any other word an error', () => {
    expect(() => shown('WELL DONE', 'tm1638')).toThrow('cannot show "W"');
  });

  it("are explained on the finders' card, whichever hemisphere they are in", () => {
    const cardFor = (screen, final) =>
      finderSection(built(boxOf([show('{final}')], { screen, cache: { final } })).design).source;
    const card = cardFor('tm1637', 'N 49 56.031 E 008 38.564');
    expect(card).toMatch(/W like UU.*low dash.*message again.*has kept your win/s);
    expect(cardFor('tm1637', 'S 33 52.123 W 070 39.456')).toBe(card);
    expect(cardFor('lcd', 'S 33 52.123 W 070 39.456')).not.toContain('UU');
  });

  it('lights the digits of a western longitude', () => {
    const bench = typed(boxOf([show('W 122°', 3000)], { screen: 'tm1638' }));
    expect(bench.part('screen').screen.columns).toEqual(digitsOf('UU 122°', 8));
  });
});
