import { expect, test } from 'vitest';
import { benchAfter, connect, example, tap, whileRunning } from '../../../support/boxes';
import { fallsAsleep, isOpen, opensWithin } from '../../../support/probes';

const KEY_OF_TONE = { 262: 'red', 330: 'yellow', 392: 'green', 523: 'blue' };
const KEY_OF_COLOR = { '1,0,0': 'red', '1,1,0': 'yellow', '0,1,0': 'green', '0,0,1': 'blue' };

const toneOf = (bench) => bench.part('speaker').toneHz;
const colorOf = (bench) => KEY_OF_COLOR[bench.lamp('light').color.map((share) => Number(share > 0.1))];

/** Each colour must match its tone, and stay lit after it. Returns as the lamp has gone dark for the finder. */
function watch(bench, length) {
  const keys = Array.from({ length }, () => {
    expect(bench.runUntil(() => toneOf(bench) > 0 && toneOf(bench) < 600, 3000)).toBe(true);
    bench.run(100);
    const hz = Object.keys(KEY_OF_TONE).find((each) => Math.abs(each - toneOf(bench)) < 5);
    const key = KEY_OF_TONE[hz];
    expect(colorOf(bench)).toBe(key);
    bench.run(700);
    expect([toneOf(bench), colorOf(bench)]).toEqual([0, key]);
    return key;
  });
  bench.run(200);
  expect(bench.lamp('light').level).toBe(0);
  return keys;
}

function begin() {
  const bench = benchAfter(1500, example('one-lamp-memory'));
  tap(bench, 'start');
  return bench;
}

test('each colour stays lit after its tone, and five rounds open it', () => {
  const bench = begin();
  for (let length = 3; length <= 7; length++) {
    expect(isOpen(bench)).toBe(false);
    for (const key of watch(bench, length)) tap(bench, key, 60, 300);
    bench.run(700);
  }
  expect(opensWithin(bench, 1000)).toBe(true);
});

test('the hidden button does nothing in a game, and opens it once a wrong colour has lost that game', async () => {
  const bench = begin();
  const keys = watch(bench, 3);
  tap(bench, 'hidden', 2500);
  tap(bench, keys[1], 60, 400);
  expect([Math.round(toneOf(bench)), opensWithin(bench, 2000)]).toEqual([131, false]);
  tap(bench, 'hidden', 1000);
  expect(opensWithin(bench, 1500)).toBe(false);
  tap(bench, 'hidden', 2500);
  expect(opensWithin(bench, 500)).toBe(true);
  const box = await connect(bench);
  expect(await whileRunning(bench, box.playLog())).toMatchObject({ games: 1, wins: 0 });
});

test('the hidden button opens a box that is asleep, and starts no game', () => {
  const bench = benchAfter(1500, { ...example('one-lamp-memory'), sleepAfterMs: 5000 });
  expect(fallsAsleep(bench, 10_000)).toBe(true);
  tap(bench, 'hidden', 2500);
  expect(opensWithin(bench, 500)).toBe(true);
  expect(bench.runUntil(() => toneOf(bench) > 0, 3000)).toBe(false);
});
