import { expect, test } from 'vitest';
import { benchOf, cutPower, example, tap } from '../../../support/boxes';
import { isOpen, opensWithin } from '../../../support/probes';
import { lcdSays, lcdText } from '../../../support/reading';

/** Returns the number that the box asks for. */
function begin(bench) {
  expect(lcdSays(bench, 'Press the button / to begin', 12_000)).toBe(true);
  tap(bench, 'check');
  expect(lcdSays(bench, /^Make \d+, press \/ Tries left: 4$/, 4000)).toBe(true);
  return Number(/\d+/.exec(lcdText(bench))[0]);
}

function enter(bench, number) {
  for (let worth = 1; worth <= 256; worth *= 2) bench.key(`worth ${worth}`).set((number & worth) > 0);
  bench.run(100);
  tap(bench, 'check');
}

test('each find brings a new number, which outlasts the power, and the switches as left do not win', () => {
  const bench = benchOf(example('nine-switches'));
  const targets = [];
  for (let find = 0; find < 3; find++) {
    const target = begin(bench);
    tap(bench, 'check');
    expect(lcdSays(bench, `That makes ${targets.at(-1) ?? 0}, / not ${target}`)).toBe(true);
    enter(bench, target);
    expect(opensWithin(bench, 1000)).toBe(true);
    targets.push(target);
    bench.run(8000);
    cutPower(bench, 1000);
  }
  expect(targets).toEqual([347, 67, 497]);
});

test('one wrong switch is wrong, the fourth wrong sum loses, and a loss keeps the number', () => {
  const bench = benchOf(example('nine-switches'));
  const target = begin(bench);
  for (const [index, worth] of [1, 16, 128, 256].entries()) {
    enter(bench, target ^ worth);
    expect(lcdSays(bench, `That makes ${target ^ worth}, / not ${target}`)).toBe(true);
    const next =
      index < 3 ? `Make ${target}, press / Tries left: ${3 - index}` : 'No tries left. / Think it over.';
    expect(lcdSays(bench, next, 3000)).toBe(true);
  }
  enter(bench, target);
  expect(opensWithin(bench, 2000)).toBe(false);
  expect([begin(bench), isOpen(bench)]).toEqual([target, false]);
});

test('quick presses of the button get no fifth try', () => {
  const bench = benchOf(example('nine-switches'));
  const target = begin(bench);
  for (let press = 0; press < 4; press++) tap(bench, 'check');
  enter(bench, target);
  expect(opensWithin(bench, 4000)).toBe(false);
});
