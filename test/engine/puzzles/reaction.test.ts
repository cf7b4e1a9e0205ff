import { expect, test } from 'vitest';
import { Finder } from '../../../src-core/run/finder/finder';
import { benchOf } from '../../support/boxes';
import { winBox } from '../../support/win-box';

const SLOW_GAME = {
  parts: {
    key: { type: 'button', pin: 'D2' },
    lamp: { type: 'led', pin: 'D3' },
    latch: { type: 'solenoid', pin: 'D4' },
  },
  sleepAfterMs: 5000,
  stages: [
    {
      puzzle: 'reaction',
      targets: [{ key: 'key', lamp: 'lamp' }],
      hits: 2,
      pauseMs: 6000,
      randomPauseMs: 0,
      mistakesAllowed: 'any',
    },
  ],
  cues: { reward: [{ do: 'open', lock: 'latch' }] },
};

test('a box stays awake through pauses that are longer than its time to sleep', () => {
  const bench = benchOf(SLOW_GAME);
  winBox(new Finder(bench));
  expect(bench.runUntil(() => bench.part('latch').lock.isOpen, 300)).toBe(true);
});

test('but sleeps once nobody hits its targets', () => {
  const bench = benchOf(SLOW_GAME);
  bench.run(12_000);
  expect(bench.chip.isPoweredDown).toBe(true);
});
