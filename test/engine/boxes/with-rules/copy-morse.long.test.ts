import { expect, test } from 'vitest';
import { keyMorse } from '../../../../src-core/catalog/puzzles/morse-entry/morse-entry';
import { Finder } from '../../../../src-core/run/finder/finder';
import { benchAfter, example, tap } from '../../../support/boxes';
import { isOpen, lengthsOf, opensWithin, pulsesOn } from '../../../support/probes';
import { readMorse } from '../../../support/reading';

function begin() {
  const bench = benchAfter(1000, example('copy-morse'));
  const flashes = pulsesOn(bench, 'D5');
  const finder = new Finder(bench);
  tap(bench, 'key');

  /** Reads the word off the lamp, and keys it or another. Returns it with the length of its dots. */
  function copy(instead?) {
    flashes.length = 0;
    bench.runUntil(
      () => flashes.at(-1)?.ms && bench.ms > flashes.at(-1).at + flashes.at(-1).ms + 2000,
      40_000,
    );
    const dotMs = 10 * Math.round(Math.min(...lengthsOf(flashes)) / 10);
    const word = readMorse(flashes, dotMs);
    keyMorse(bench.design.stages[0], instead ?? word, 100, finder);
    bench.run(200);
    return `${word} ${dotMs}`;
  }
  return { bench, copy };
}

test('it sends faster after a right word and slower after a wrong one, and three words open it', () => {
  const { bench, copy } = begin();
  expect([copy(), copy('FARN'), copy('A'), copy()]).toEqual(['OAK 240', 'FERN 170', 'FERN 240', 'FERN 340']);
  expect([isOpen(bench), copy()]).toEqual([false, 'CACHE 240']);
  expect(opensWithin(bench, 1000)).toBe(true);
});

test('a wrong word at the slowest speed ends the game, and the next begins at the usual one', () => {
  const { bench, copy } = begin();
  expect([copy('A'), copy('A'), copy('A')]).toEqual(['OAK 240', 'OAK 340', 'OAK 480']);
  expect(bench.lamp('wrong').level).toBe(1);
  const flashes = pulsesOn(bench, 'D5');
  bench.run(10_000);
  expect(flashes).toEqual([]);
  tap(bench, 'key');
  expect([copy(), isOpen(bench)]).toEqual(['OAK 240', false]);
});
