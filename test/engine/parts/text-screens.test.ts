import { describe, expect, test } from 'vitest';
import { oledPicture } from '../../../src-core/catalog/parts/oled/oled';
import { Bench } from '../../../src-core/run/simulator/bench';
import { benchAfter, benchOf, built, tap } from '../../support/boxes';
import { fallsAsleep } from '../../support/probes';
import { lcdSays, lcdText } from '../../support/reading';

const boxOf = (screens, step) => ({
  parts: { go: { type: 'button', pin: 'D2' }, lamp: { type: 'led', pin: 'D3' }, ...screens },
  startKey: 'go',
  cues: {
    waiting: [{ do: 'show', ms: 60_000, ...step }],
    reward: [{ do: 'show', lamps: ['lamp'], ms: 1000 }],
  },
});

const showing = (screen, text, ms = 800) => benchAfter(ms, boxOf({ screen }, { text, scrollMs: 100 }));

const parallel = {
  type: 'parallelLcd',
  rsPin: 'A0',
  enablePin: 'A1',
  d4Pin: 'D7',
  d5Pin: 'D8',
  d6Pin: 'D9',
  d7Pin: 'D13',
};

describe('an LCD', () => {
  test.each([
    [{ type: 'lcd' }, 'Sixteen letters! and 49°', 'Sixteen letters! / and 49°'],
    [parallel, 'Donaudampfschifffahrt', 'Donaudampfschiff / fahrt'],
    [
      { type: 'lcd', size: '20x4', dataPin: 'D5', clockPin: 'D12' },
      'one\ntwo\r\nthree\nfour',
      'one / two / three / four',
    ],
  ])('%o breaks "%s" into lines', (screen, text, lines) => {
    expect(lcdText(showing(screen, text))).toBe(lines);
  });

  test('moves a long text up a line at a time, and starts it again', () => {
    const bench = showing({ type: 'lcd' }, 'first line\nsecond line\nthird line\nlast', 400);
    for (const lines of [
      'first line / second line',
      'second line / third line',
      'third line / last',
      'first line / second line',
    ]) {
      expect(lcdSays(bench, lines, 2500)).toBe(true);
    }
  });

  test('comes back after a reset, and puts its light out when the box sleeps', () => {
    const bench = benchAfter(153, {
      ...boxOf({ screen: { type: 'lcd' } }, { text: 'Hello', ms: 100 }),
      sleepAfterMs: 5000,
    });
    bench.chip.reset('external');
    bench.run(600);
    expect([lcdText(bench), bench.part('screen').screen.level]).toEqual(['Hello', 1]);
    fallsAsleep(bench, 7000);
    expect([lcdText(bench), bench.part('screen').screen.level]).toEqual(['', 0]);
  });
});

describe('an OLED', () => {
  test.each(['ssd1306', 'sh1106'])('with an %s draws from its first column, and wipes the rest', (chip) => {
    const { columns } = showing({ type: 'oled', chip }, '\nL').part('screen').screen;
    expect(columns.slice(128, 134)).toEqual([0x7f, 0x40, 0x40, 0x40, 0x40, 0]);
    expect(columns.filter(Boolean)).toHaveLength(5);
  });

  test('doubles large letters, on a bus that it shares with an LCD', () => {
    const screen = { type: 'oled', letters: 'large' };
    const file = boxOf(
      { screen: { type: 'lcd' }, large: screen },
      { text: 'Well done, finder', screen: 'large' },
    );
    file.cues.powerOn = [{ do: 'show', text: 'Hello', ms: 600 }];
    const bench = benchOf(file);
    expect(lcdSays(bench, 'Hello', 600)).toBe(true);
    bench.run(1000);
    expect(bench.part('large').screen.columns).toEqual(oledPicture(screen, 'Well done,\nfinder'));
  });
});

test.each([
  ['12:05', [0x06, 0xdb, 0x3f, 0x6d]],
  ['2:05', [0, 0xdb, 0x3f, 0x6d]],
])('four digits show %s with its colon after the second', (time, segments) => {
  const { columns } = showing({ type: 'tm1637', dataPin: 'D4', clockPin: 'D5' }, time).part('screen').screen;
  expect(columns).toEqual(segments);
});

test.each([
  [{ type: 'lcd' }, undefined],
  [{ type: 'lcd' }, false],
  [{ type: 'oled' }, true],
  [{ type: 'oled' }, false],
  [{ type: 'tm1637', dataPin: 'A4', clockPin: 'A5' }, false],
])('with %o unplugged and its leads at %s, a press is still answered within 30 ms', (screen, level) => {
  const { image } = built(boxOf({ screen }, { text: 'Hello' }));
  const bench = new Bench(built(boxOf({}, {})).design, { flash: image.bytes });
  for (const pin of ['A4', 'A5']) bench.chip.pin(pin).hold(level);
  bench.run(300);
  tap(bench, 'go', 30, 0);
  expect(bench.chip.pin('D3').output).toBe('high');
});
