/** No rule, however it loops, can hang the box, keep it awake, overheat a lock, wear it out or shut out the owner. */
import { describe, expect, test } from 'vitest';
import { benchOf, tap } from '../../support/boxes';
import { buttons, leds, lit, OPEN } from '../../support/pieces';
import { fallsAsleep, isOpen, lengthsOf, opensWithin, pulsesOn } from '../../support/probes';
import {
  add,
  every,
  FAIL,
  forever,
  go,
  isLit,
  onChange,
  onPress,
  onStart,
  set,
  wait,
  WIN,
} from '../../support/rules';

const CLOSE = { do: 'close', lock: 'latch' };
const times = (count, steps) => ({ do: 'repeat', times: count, steps });

function boxWith({ rules = [], ofStage = [], cues, latch, ...more }) {
  return benchOf({
    parts: {
      ...buttons({ a: 'D2', b: 'D3' }),
      ...leds({ red: 'D5', green: 'D6' }),
      hidden: { type: 'reed', pin: 'D7' },
      latch: { type: 'solenoid', pin: 'D9', openMs: 300, maxOnMs: 300, ...latch },
    },
    counters: { n: {} },
    owner: { keys: ['hidden'] },
    sleepAfterMs: 5000,
    rules: [...rules, onPress('b', lit('green', 500))],
    stages: [{ id: 'only', puzzle: 'own', rules: ofStage, cues, afterFailure: 'retryStage' }],
    cues: { reward: lit('red', 200) },
    ...more,
  });
}

const LOOPS = {
  'a repeat with no pause': { rules: [onStart(forever([add('n'), add('n', -1)]))] },
  'a hundred million steps': { rules: [onPress('a', times(10_000, [times(10_000, [add('n')])]))] },
  'a change that causes itself': {
    rules: [onChange('n', { do: 'set', counter: 'n', multiplyBy: -1 }), onPress('a', add('n'))],
  },
  'a change that shows and causes itself': {
    rules: [onChange('n', lit('red', 100), add('n')), onPress('a', add('n'))],
  },
  'a flash without end': { rules: [every(10, lit('red', 100))] },
  'a stage that goes to itself': {
    ofStage: [onStart(lit('red', 100), go('only'))],
    cues: { intro: lit('red', 100) },
  },
  'a go in every tick': { rules: [every(1, go('only'))] },
  'a stage that fails itself': { ofStage: [onStart(FAIL)], cues: { failed: lit('red', 50) } },
  'a stage that wins itself': { ofStage: [onStart(WIN)] },
  'a lock that is opened over and over': { rules: [every(100, OPEN)] },
  'a lock that is opened and shut': { rules: [onStart(forever([OPEN, wait(250), CLOSE, wait(10)]))] },
  'a lock that is shut as it is opened': { rules: [every(10, OPEN, CLOSE)] },
  'a lock that is shut over and over': { rules: [every(1, CLOSE)] },
};

describe.each(Object.entries(LOOPS))('with %s', (_, loop) => {
  test('the box hears a key, spares its coil and falls asleep', () => {
    const bench = boxWith(loop);
    const pulls = pulsesOn(bench, 'D9');
    bench.run(200);
    tap(bench, 'a');
    tap(bench, 'b');
    expect(isLit(bench, 'green')).toBe(true);
    expect(fallsAsleep(bench, 11_000)).toBe(true);
    expect(Math.max(0, ...lengthsOf(pulls))).toBeLessThanOrEqual(300);
  });
});

test.each([
  'a go in every tick',
  'a lock that is shut over and over',
  'a lock that is shut as it is opened',
  'a repeat with no pause',
])('the owner gets in with %s', (name) => {
  const bench = boxWith(LOOPS[name]);
  const pulls = pulsesOn(bench, 'D9');
  bench.run(200);
  tap(bench, 'hidden', 1000, 1200);
  expect(lengthsOf(pulls)).toEqual([expect.closeTo(295, -1.2)]);
});

test.each(['a stage that wins itself', 'a stage that fails itself', 'a lock that is opened over and over'])(
  'a box that never sleeps stops saving, with %s',
  (name) => {
    const bench = boxWith({ ...LOOPS[name], sleepAfterMs: 'never' });
    bench.run(200);
    tap(bench, 'a', 60, 20_000);
    const { writes } = bench.chip.eeprom;
    bench.run(20_000);
    expect(bench.chip.eeprom.writes).toBe(writes);
  },
);

test('a short press is heard beside loops of the slowest steps', () => {
  const draw = (counter) => set(counter, { randomFrom: 1, randomTo: 20_000 });
  const bench = boxWith({
    counters: { n: {}, m: {} },
    rules: [
      onStart(forever([times(10_000, [draw('m')])])),
      onChange('n', Array(20).fill(draw('n'))),
      onStart(draw('n')),
    ],
    cues: { background: [times(10_000, [draw('m')])] },
  });
  const flashes = pulsesOn(bench, 'D6');
  bench.run(300);
  for (let press = 0; press < 3; press++) tap(bench, 'b', 60, 600);
  expect(flashes).toHaveLength(3);
});

test('a long answer to a press is not cut short by sleep', () => {
  const bench = boxWith({ ofStage: [onPress('a', lit('red', 9000))] });
  const flashes = pulsesOn(bench, 'D5');
  bench.run(200);
  tap(bench, 'a');
  expect(fallsAsleep(bench, 20_000)).toBe(true);
  expect(flashes[0].ms).toBeCloseTo(9000, -1);
});

describe('close', () => {
  const rules = [onPress('a', OPEN), onPress('b', CLOSE)];

  test('shuts a lock before its time', () => {
    const bench = boxWith({ rules, latch: { openMs: 5000, maxOnMs: 5000 } });
    bench.run(200);
    tap(bench, 'a');
    expect(opensWithin(bench, 500)).toBe(true);
    tap(bench, 'b');
    expect(isOpen(bench)).toBe(false);
  });

  test('throws a bolt, but not under a raised lid', () => {
    const latch = { type: 'servo', latch: 'bolt', lidPin: 'D8', openMs: undefined, maxOnMs: undefined };
    const isOpenAfterClose = (isLidUp) => {
      const bench = boxWith({ rules, latch, sleepAfterMs: 60_000 });
      bench.run(3000);
      tap(bench, 'a', 60, 1500);
      expect(isOpen(bench)).toBe(true);
      bench.model('latch').lid.move(isLidUp);
      bench.run(300);
      tap(bench, 'b', 60, 1200);
      return isOpen(bench);
    };
    expect([false, true].map(isOpenAfterClose)).toEqual([false, true]);
  });
});
