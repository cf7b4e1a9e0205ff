/** What holds a loop back must not stop a real finder, and a box that never sleeps must still forget the last. */
import { expect, test } from 'vitest';
import { benchAfter, tap } from '../../support/boxes';
import { buttons, leds, lit, OPEN } from '../../support/pieces';
import { lengthsOf, pulsesOn } from '../../support/probes';
import { add, isLit, onChange, onlyIf, onPress, WIN } from '../../support/rules';

test('a box that only a sensor works opens for every finder', () => {
  const bench = benchAfter(200, {
    parts: { eye: { type: 'sensor', pin: 'A1' }, latch: { type: 'solenoid', pin: 'D9', openMs: 200 } },
    sleepAfterMs: 'never',
    stages: [{ puzzle: 'own', rules: [onChange('eye', onlyIf({ value: 'eye', atLeast: 800 }, [WIN]))] }],
    cues: { reward: [OPEN] },
  });
  const pulls = pulsesOn(bench, 'D9');
  for (let finder = 0; finder < 35; finder++) {
    for (const light of [100, 900]) {
      bench.dial('eye').set(light);
      bench.run(1300);
    }
  }
  expect(lengthsOf(pulls)).toHaveLength(35);
});

test('a box with no stage that never sleeps puts its counters back for the next finder', () => {
  const bench = benchAfter(200, {
    parts: { ...buttons({ a: 'D2', go: 'D3' }), ...leds({ green: 'D5' }) },
    startKey: 'go',
    sleepAfterMs: 'never',
    counters: { n: {} },
    rules: [onPress('a', add('n'), onlyIf({ value: 'n', equals: 2 }, lit('green', 500)))],
    cues: { reward: lit('green', 500) },
  });
  tap(bench, 'a', 60, 605_000);
  tap(bench, 'a');
  expect(isLit(bench, 'green')).toBe(false);
  tap(bench, 'a');
  expect(isLit(bench, 'green')).toBe(true);
});
