import { describe, expect, test } from 'vitest';
import { benchOf, cutPower, tap } from '../../support/boxes';
import { expectTimes, pulsesOn } from '../../support/probes';

const OPEN = { do: 'open', lock: 'coil' };
/** A win is saved before its lock moves. */
const SAVING_MS = 400;
const LONG = { openMs: 3000, maxOnMs: 3000 };

/** A press of `go` gives the reward. */
function coilBox(coil, { reward = [OPEN], ...more } = {}) {
  const bench = benchOf({
    parts: { go: { type: 'button', pin: 'D2' }, coil: { type: 'solenoid', pin: 'D7', ...coil } },
    startKey: 'go',
    cues: { reward },
    ...more,
  });
  const pulls = pulsesOn(bench, 'D7');
  bench.run(300);
  /** Returns how long the winner waited for the coil. */
  const win = () => {
    const [at, count] = [bench.ms, pulls.length];
    tap(bench, 'go', 60, 0);
    bench.runUntil(() => pulls.length > count, 5000);
    return pulls[count].at - at;
  };
  return { bench, pulls, win };
}

/** The most rest that the coil ever owed, as milliseconds of being on. */
function peakHeatOf(pulls) {
  let [heat, peak, cooledFrom] = [0, 0, 0];
  for (const { at, ms = 0 } of pulls) {
    heat = Math.max(0, heat - (at - cooledFrom) / 10) + ms;
    [peak, cooledFrom] = [Math.max(peak, heat), at + ms];
  }
  return peak;
}

describe('a solenoid', () => {
  test.each([
    [{}, 600],
    [LONG, 3100],
  ])('that has just pulled (%j) keeps a winner waiting two seconds at most', (coil, afterMs) => {
    const { bench, pulls, win } = coilBox(coil);
    win();
    bench.run(afterMs);
    expect(win()).toBeLessThan(2000 + SAVING_MS);
    bench.run(4000);
    expect(pulls[1].ms).toBeGreaterThan(190);
    expect(peakHeatOf(pulls)).toBeLessThanOrEqual(coil.maxOnMs ?? 500);
  });

  test('with time to spare does not rest at all', () => {
    const { bench, pulls, win } = coilBox({ maxOnMs: 3000 });
    win();
    bench.run(700);
    expect(win()).toBeLessThan(SAVING_MS);
    bench.run(700);
    expectTimes([pulls[0].ms, pulls[1].ms], [500, 500]);
  });

  test('is cold before the chip powers down, so the next winner has the whole pull', () => {
    const { bench, pulls, win } = coilBox(LONG, { sleepAfterMs: 5000 });
    win();
    bench.run(60_000);
    expect(bench.chip.isPoweredDown).toBe(true);
    expect(win()).toBeLessThan(SAVING_MS);
    bench.run(3100);
    expect(pulls[1].ms).toBeGreaterThan(2990);
  });

  test('does not lose an opening that comes as its pull ends', () => {
    const { bench, pulls, win } = coilBox({}, { reward: [OPEN, { do: 'wait', ms: 480 }, OPEN] });
    win();
    bench.run(4000);
    expect(pulls.map(({ ms }) => ms > 190)).toEqual([true, true]);
  });

  test('keeps its limits, however hard a cue asks', () => {
    const reward = [{ do: 'repeat', times: 100, steps: [OPEN, { do: 'wait', ms: 100 }] }];
    const { bench, pulls, win } = coilBox({ openMs: 3000 }, { reward });
    win();
    bench.run(15_000);
    expect(pulls.length).toBeGreaterThan(3);
    expect(peakHeatOf(pulls)).toBeLessThanOrEqual(500);
  });

  test('keeps its limits, however often the board is reset', () => {
    const { bench, pulls, win } = coilBox({});
    for (let round = 0; round < 6; round++) {
      expect(win()).toBeLessThan(2000 + SAVING_MS);
      bench.run(round % 2 ? 150 : 450);
      cutPower(bench, 300);
    }
    expect(peakHeatOf(pulls)).toBeLessThanOrEqual(500);
  });

  test('that is made to stay on needs no rest, and lets go by itself if nobody presses', () => {
    const { bench, pulls, win } = coilBox({ maxOnMs: 'always', openMs: 'untilPress' });
    win();
    bench.run(3000);
    tap(bench, 'go', 60, 300);
    expect(win()).toBeLessThan(SAVING_MS);
    bench.run(121_000);
    expectTimes([pulls[0].ms, pulls[1].ms], [3000, 120_000], 100);
  });
});

describe.each([
  ['solenoid', { switchedBy: 'lowRelay' }, 'low'],
  ['solenoid', { switchedBy: 'highRelay' }, 'high'],
  ['magnet', { switchedBy: 'lowRelay', openMs: 500 }, 'low'],
  ['magnet', { switchedBy: 'highRelay', openMs: 500 }, 'high'],
  ['relay', { wiredTo: 'supply' }, 'low'],
])('a %s on a relay module (%j)', (type, fields, onLevel) => {
  test('clicks for the winner alone, and not at a start, a reset or in sleep', () => {
    const reward = [type === 'relay' ? { do: 'show', lamps: ['coil'], ms: 500 } : OPEN];
    const { bench } = coilBox({ type, ...fields }, { reward, sleepAfterMs: 5000 });
    const isOn = () => bench.part('coil').lock?.isOpen ?? bench.lamp('coil').level > 0;
    let clicks = 0;
    bench.chip.pin('D7').onChange((output) => (clicks += Number(output === onLevel)));
    for (const cause of ['power', 'external']) {
      bench.restart(cause);
      expect(bench.runUntil(isOn, 300)).toBe(false);
    }
    bench.run(7000);
    expect([clicks, isOn(), bench.chip.isPoweredDown]).toEqual([0, false, true]);
    tap(bench, 'go', 60, 250);
    expect(isOn()).toBe(true);
    bench.run(600);
    expect([clicks, isOn()]).toEqual([1, false]);
  });
});
