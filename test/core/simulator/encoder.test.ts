import { expect, test } from 'vitest';
import { Finder } from '../../../src-core/run/finder/finder';
import { benchOf } from '../../support/boxes';
import { winBox } from '../../support/win-box';

test('a knob that is being turned as the power is cut counts from 0 again, as the engine does', () => {
  const bench = benchOf({
    parts: {
      knob: { type: 'encoder', aPin: 'D2', bPin: 'D3', positions: 40 },
      latch: { type: 'solenoid', pin: 'D4' },
    },
    sleepAfterMs: 'never',
    stages: [{ puzzle: 'pattern', dials: [{ dial: 'knob', from: 5, to: 5 }], holdMs: 500 }],
    cues: { reward: [{ do: 'open', lock: 'latch' }] },
  });
  bench.run(100);
  bench.dial('knob').set(20);
  bench.run(50);
  bench.restart('power');
  winBox(new Finder(bench));
  expect(bench.runUntil(() => bench.part('latch').lock.isOpen, 500)).toBe(true);
});
