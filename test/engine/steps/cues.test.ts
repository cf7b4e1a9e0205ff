import { describe, expect, test } from 'vitest';
import { cueMs } from '../../../src-core/catalog/steps/length';
import { PRESS_MS } from '../../../src-core/model/playing/finder';
import { benchOf, tap } from '../../support/boxes';
import { leds } from '../../support/pieces';
import { bursts, expectTimes, fallsAsleep, lengthsOf, pulsesOn } from '../../support/probes';

/** A box that plays the steps at a press, and then lights its `done` lamp. */
function play(steps) {
  const bench = benchOf({
    parts: {
      go: { type: 'button', pin: 'D2' },
      ...leds({ lamp: 'D3', done: 'D4' }),
      first: { type: 'speaker', pin: 'D5' },
      second: { type: 'speaker', pin: 'A0' },
    },
    startKey: 'go',
    cues: { reward: [...steps, { do: 'show', lamps: ['done'], ms: 60_000 }] },
  });
  const [lamp, done, first, second] = ['D3', 'D4', 'D5', 'A0'].map((pin) => pulsesOn(bench, pin));
  bench.run(100);
  bench.key('go').set(true);
  bench.chip.after(50, () => bench.key('go').set(false));
  return { bench, lamp, done, first, second, finish: () => bench.runUntil(() => done.length > 0, 60_000) };
}

const flash = (ms, gapMs) => ({ do: 'show', lamps: ['lamp'], ms, gapMs });
const gaps = (pulses) => pulses.slice(1).map(({ at }, before) => at - pulses[before].at - pulses[before].ms);

test('show lights and sounds for its time, then pauses', () => {
  const { lamp, done, first, finish } = play([{ ...flash(300, 200), toneHz: 1000 }]);
  finish();
  expectTimes([lamp[0].ms, bursts(first)[0].ms, done[0].at - lamp[0].at], [300, 300, 500]);
  expect(Math.abs(first.length - 300)).toBeLessThan(4);
});

test('a tune parts its notes, keeps its lamps lit, and can name its speaker', () => {
  const notes = [{ toneHz: 2000, ms: 100 }, { ms: 150 }, { toneHz: 1000, ms: 200 }];
  const { lamp, first, second, finish } = play([
    { do: 'tune', notes, gapMs: 40, lamps: ['lamp'], voice: 'second' },
  ]);
  finish();
  expectTimes(
    [...lengthsOf(bursts(second)), ...gaps(bursts(second)), ...lengthsOf(lamp)],
    [100, 200, 230, 570],
    4,
  );
  expect(first).toEqual([]);
});

test('repeats nest four deep, and 600 flashes do not drift', () => {
  const nest = (steps, times) => [{ do: 'repeat', times, steps }];
  const { lamp, done, finish } = play([2, 3, 4, 25].reduce(nest, [flash(7, 6)]));
  finish();
  expect(lamp).toHaveLength(600);
  expectTimes([done[0].at - lamp[0].at], [600 * 13]);
});

test('an endless repeat of steps that take no time does not hang the box', () => {
  const waiting = [{ do: 'repeat', times: 'forever', steps: [{ do: 'wait', ms: 0 }] }];
  const bench = benchOf({
    parts: { go: { type: 'button', pin: 'D2' } },
    startKey: 'go',
    cues: { waiting },
    sleepAfterMs: 5000,
  });
  expect(fallsAsleep(bench, 7000)).toBe(true);
});

describe('until', () => {
  test('one press ends one step, and letting go ends none', () => {
    const untilPress = { do: 'wait', until: 'press' };
    const { bench, done } = play([untilPress, untilPress]);
    bench.run(1000);
    tap(bench, 'go', 60, 500);
    expect(done).toEqual([]);
    tap(bench, 'go');
    expect(done).toHaveLength(1);
  });

  test('a change includes letting go', () => {
    const { lamp, finish } = play([{ do: 'show', lamps: ['lamp'], until: 'change' }]);
    finish();
    expectTimes(lengthsOf(lamp), [50 + 30 - PRESS_MS], 5);
  });

  test('has its time as a limit', () => {
    const { lamp, finish } = play([{ ...flash(700), until: 'press' }]);
    finish();
    expectTimes(lengthsOf(lamp), [700]);
  });
});

describe('morse', () => {
  const morse = { do: 'morse', text: 'an E', lamps: ['lamp'], toneHz: 800, dotMs: 100 };

  test('keeps the standard times on lamp and speaker at once', () => {
    const { bench, lamp, done, first, finish } = play([morse]);
    finish();
    for (const marks of [lamp, bursts(first)]) {
      expectTimes(lengthsOf(marks), [100, 300, 300, 100, 100], 4.5);
      expectTimes(gaps(marks), [100, 300, 100, 700], 4.5);
    }
    expectTimes([done[0].at - lamp[0].at], [cueMs(bench.design.cues.reward.slice(0, 1))]);
  });

  test('with Farnsworth spacing sends PARIS at the overall speed', () => {
    const { bench, lamp, done, finish } = play([{ ...morse, text: 'PARIS', overallWpm: 4.8 }]);
    finish();
    expectTimes(lengthsOf(lamp).slice(0, 4), [100, 300, 300, 100]);
    expectTimes([done[0].at - lamp[0].at], [60_000 / 4.8], 20);
    expectTimes([done[0].at - lamp[0].at], [cueMs(bench.design.cues.reward.slice(0, 1))]);
  });
});
