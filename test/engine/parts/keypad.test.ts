import { describe, expect, test } from 'vitest';
import { benchOf, connect, problemsOf, tap } from '../../support/boxes';

const pad = { type: 'keypad', rowPins: ['D2', 'D3', 'D4', 'D5'], columnPins: ['D6', 'D7', 'D8'] };
const keysOf = (labels) => [...labels].map((label) => `pad.${label}`);
const boxOf = (stage, part = pad) => ({
  parts: { pad: part, latch: { type: 'solenoid', pin: 'D9' } },
  stages: [stage],
  cues: { reward: [{ do: 'open', lock: 'latch' }] },
});
const code = (answer) => ({ puzzle: 'code', keys: keysOf('123456789'), answers: [answer] });
const errorsOf = (file) => problemsOf(file).filter(({ severity }) => severity === 'error');

test('the rows are scanned at least every third tick', () => {
  const bench = benchOf(boxOf(code('12')));
  const scans = [];
  bench.chip.pin('D2').onChange((output) => output === 'low' && scans.push(bench.ms));
  bench.run(2000);
  const gaps = scans.slice(1).map((ms, index) => ms - scans[index]);
  expect(gaps.length).toBeGreaterThan(300);
  expect(Math.max(...gaps)).toBeLessThan(7);
});

describe('three keys at the corners of a rectangle', () => {
  test('join the lines of the fourth', () => {
    const bench = benchOf(boxOf(code('12')));
    for (const key of keysOf('137')) bench.key(key).set(true);
    // As the engine scans the row of 7, 8 and 9.
    for (const column of ['D6', 'D7', 'D8']) bench.chip.pin(column).follow('pullUp');
    bench.chip.pin('D4').follow('low');
    expect(['D6', 'D7', 'D8'].map((column) => bench.chip.pin(column).isHigh)).toEqual([false, true, false]);
  });

  test.each([
    ['137', 0],
    ['137', 60],
    ['731', 60],
    ['379', 7],
    ['2458', 60],
  ])('%s, pressed %i ms apart and let go, never give a key that is not down', async (labels, apartMs) => {
    const bench = benchOf(boxOf({ ...code('12'), rolling: true, answers: ['66'] }));
    const box = await connect(bench);
    const felt = new Set();
    box.onEvent((event) => event.kind === 'key' && felt.add(event.name));
    for (const isClosed of [true, false]) {
      for (const key of keysOf(labels)) {
        bench.key(key).set(isClosed, 5);
        bench.run(isClosed ? apartMs : 100);
      }
      bench.run(100);
    }
    await new Promise(setImmediate);
    expect(felt.size).toBeGreaterThanOrEqual(2);
    expect(keysOf(labels)).toEqual(expect.arrayContaining([...felt]));
  });

  test('are refused as a chord, and as a pattern to hold', () => {
    const message =
      'With "pad.1", "pad.3" and "pad.7" down, the keypad cannot tell whether "pad.9" is down too. Use two keys, or keys that are all in one row or all in one column.';
    expect(errorsOf(boxOf(code('9(137)5')))).toMatchObject([{ path: ['stages', 0, 'answers', 0], message }]);
    const pattern = { puzzle: 'pattern', keys: keysOf('7531').map((key) => ({ key })) };
    expect(errorsOf(boxOf(pattern))).toMatchObject([{ path: ['stages', 0, 'keys'], message }]);
    pattern.keys[0].on = false;
    expect(errorsOf(boxOf(pattern))).toEqual([]);
  });
});

const panel = { type: 'tm1638', dataPin: 'D2', clockPin: 'D3', strobePin: 'D4' };

test.each([
  ['123', pad, ''],
  ['147', pad, ''],
  ['159', pad, ''],
  ['1269', pad, ''],
  ['1256', panel, 'key'],
])('the chord %s makes no ghost, and opens the box', (labels, part, prefix) => {
  const nameOf = (label) => `pad.${prefix}${label}`;
  const symbols = prefix ? '12345678' : '123456789';
  const bench = benchOf(boxOf({ ...code(`8(${labels})`), keys: [...symbols].map(nameOf) }, part));
  bench.run(200);
  tap(bench, nameOf(8), 100, 200);
  for (const isClosed of [true, false]) {
    for (const label of labels) bench.key(nameOf(label)).set(isClosed, 5);
    bench.run(isClosed ? 150 : 0);
  }
  expect(bench.runUntil(() => bench.part('latch').lock.isOpen, 3000)).toBe(true);
});
