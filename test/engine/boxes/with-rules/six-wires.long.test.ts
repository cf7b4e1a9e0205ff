import { expect, test } from 'vitest';
import { benchAfter, example, tap } from '../../../support/boxes';
import { isOpen, opensWithin } from '../../../support/probes';
import { lcdSays, lcdText } from '../../../support/reading';

function begin() {
  const bench = benchAfter(1000, example('six-wires'));
  tap(bench, 'start');
  expect(lcdSays(bench, 'Sea, leaf, lemon / Time left 0:59', 4000)).toBe(true);
  const set = (isWhole) => (wire) => (bench.key(wire).set(isWhole), bench.run(250));
  const secondsLeft = () => Number(/0:(\d\d)/.exec(lcdText(bench))[1]);
  return {
    bench,
    pull: set(false),
    plug: set(true),
    secondsLeft,
    stars: () => [1, 2, 3].filter((star) => bench.lamp(`star ${star}`).level > 0.5).length,
    light: () => bench.lamp('light').color.map(Math.round),
    secondsGoneIn(ms) {
      const before = secondsLeft();
      bench.run(ms);
      return before - secondsLeft();
    },
  };
}

const [RED, GREEN] = [
  [1, 0, 0],
  [0, 1, 0],
];

test.each([
  ['blue', 'green', 'yellow'],
  ['yellow', 'blue', 'green'],
])('%s, %s and %s each add a star, and open it', (first, second, third) => {
  const { bench, pull, plug, stars, light } = begin();
  expect([first, second].map((wire) => (pull(wire), stars()))).toEqual([1, 2]);
  expect([light(), opensWithin(bench, 1000)]).toEqual([GREEN, false]);
  plug(second);
  expect(stars()).toBe(1);
  [second, third].forEach(pull);
  expect([opensWithin(bench, 1000), stars()]).toEqual([true, 3]);
});

test('while a wrong wire is out the light is red and the clock runs double, and it can still be won', () => {
  const { bench, pull, plug, light, stars, secondsGoneIn } = begin();
  pull('green');
  expect([secondsGoneIn(4000), light()]).toEqual([4, GREEN]);
  pull('red');
  expect([secondsGoneIn(4000), light(), stars()]).toEqual([8, RED, 1]);
  plug('red');
  expect([secondsGoneIn(4000), light()]).toEqual([4, GREEN]);
  ['yellow', 'blue'].forEach(pull);
  expect(opensWithin(bench, 1000)).toBe(true);
});

test('a wrong wire that stays out loses in a quarter of the time, whatever else is pulled', () => {
  const { bench, pull, plug, secondsGoneIn, light } = begin();
  const startMs = bench.ms;
  ['black', 'blue', 'green', 'yellow'].forEach(pull);
  expect(lcdSays(bench, 'Time is up', 20_000)).toBe(true);
  expect([Math.round((bench.ms - startMs) / 1000), isOpen(bench)]).toEqual([15, false]);

  expect(lcdSays(bench, 'Think it over. / Next try in 1:59', 9000)).toBe(true);
  bench.run(115_000);
  expect(lcdSays(bench, /^Press the button/, 6000)).toBe(true);
  tap(bench, 'start', 60, 3000);
  expect(lcdText(bench)).toBe('Plug all six / wires back in');
  ['black', 'blue', 'green', 'yellow'].forEach(plug);
  expect(lcdSays(bench, /0:59/, 2000)).toBe(true);
  bench.run(500);
  expect([secondsGoneIn(3000), light()]).toEqual([3, GREEN]);
});

test('a second wrong wire uses up the time', () => {
  const { bench, pull, plug } = begin();
  for (const wire of ['red', 'white']) [pull, plug].forEach((act) => act(wire));
  ['blue', 'green', 'yellow'].forEach(pull);
  expect(opensWithin(bench, 2000)).toBe(false);
});
