import { expect, test } from 'vitest';
import { Finder } from '../../src-core/run/finder/finder';
import { probed, tap } from '../support/boxes';
import { beginTeaching, getIn } from '../support/owner';
import { buttons, OPEN } from '../support/pieces';
import { fallsAsleep } from '../support/probes';

function begin(owner = {}) {
  const { bench, probe } = probed({
    name: 'Mine',
    parts: { ...buttons({ a: 'D2', b: 'D3', hidden: 'D4' }), latch: { type: 'servo', pin: 'D9' } },
    stages: [{ puzzle: 'code', keys: ['a', 'b'], symbols: 'ab', answers: ['abba'] }],
    cues: { reward: [OPEN] },
    startKey: 'any',
    sleepAfterMs: 5000,
    owner: { keys: ['hidden'], teachKey: 'hidden', ...owner },
  });
  const phases = new Set();
  probe.onPhase = (phase) => phases.add(phase);
  bench.run(200);
  return { bench, phases, finder: new Finder(bench) };
}

test.each([
  [60, false],
  [700, false],
  [900, true],
  [15_000, true],
  [25_000, false],
  [3 * 3_600_000, false],
])('a hold of %i ms on the hidden key of a sleeping box lets the owner in: %s', (ms, isIn) => {
  const { bench, phases } = begin();
  fallsAsleep(bench, 6000);
  tap(bench, 'hidden', ms, 600);
  expect([phases.has('owner'), phases.has('playing')]).toEqual([isIn, false]);
});

test('a hold may follow a fumble or two, and after more a pause', () => {
  const { bench, phases } = begin();
  const holdAfter = (fumbles) => {
    for (let fumble = 0; fumble < fumbles; fumble++) tap(bench, 'hidden');
    tap(bench, 'hidden', 1000, 600);
    return phases.has('owner');
  };
  expect(holdAfter(3)).toBe(false);
  bench.run(5000);
  expect(holdAfter(2)).toBe(true);
});

test.each([100, 300, 600])('a hidden key that flickers about every %i ms opens nothing', (everyMs) => {
  const { bench, phases } = begin();
  bench.troubles.make({ trouble: 'flicker', input: 'hidden', everyMs });
  bench.run(12_000);
  expect(phases.has('owner')).toBe(false);
});

test('a secret of one key three times ends with a hold too', () => {
  const { bench, phases, finder } = begin({ keys: ['hidden', 'hidden', 'hidden'] });
  for (let press = 0; press < 3; press++) tap(bench, 'hidden');
  bench.run(5500);
  tap(bench, 'hidden', 1000, 5500);
  expect(phases.has('owner')).toBe(false);
  getIn(finder);
  expect(phases.has('owner')).toBe(true);
});

test('teaching begins at a second hold of the hidden key, and not at a touch', () => {
  const { bench, phases, finder } = begin();
  getIn(finder);
  tap(bench, 'hidden', 200, 1000);
  expect(phases.has('playing')).toBe(false);
  beginTeaching(finder);
  expect(phases.has('playing')).toBe(true);
});
