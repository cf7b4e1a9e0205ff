import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solutionFor } from '../../../src-core/catalog/puzzles/lights-out/panels';
import { litLamps } from '../../../src-core/catalog/puzzles/lights-out/player';
import { Finder } from '../../../src-core/run/finder/finder';
import { benchAfter, tap } from '../../support/boxes';
import { seeded } from '../../support/effort';
import { digitsShow, numberShown } from '../../support/reading';
import { winBox } from '../../support/win-box';

const cellAt = (index) => {
  const [module, end] = ['ABCD'[index >> 3], (index % 8) + 1];
  return { key: `${module}.key${end}`, lamp: `${module}.led${end}` };
};

function begin(size, options) {
  const modules = [...'ABCD'].slice(0, Math.ceil(size / 8));
  const parts = modules.map((name, index) => [
    name,
    { type: 'tm1638', dataPin: 'D2', clockPin: 'D3', strobePin: `A${index}` },
  ]);
  const cells = Array.from({ length: size }, (_, index) => cellAt(index));
  const cues = { failed: [{ do: 'show', text: 'LOSt', ms: 1000 }] };
  const bench = benchAfter(100, {
    parts: { ...Object.fromEntries(parts), again: { type: 'button', pin: 'D4' } },
    stages: [{ puzzle: 'lightsOut', cells, text: '{par}', cues, ...options }],
    cues: { reward: [{ do: 'show', text: 'YES', ms: 5000 }] },
  });
  const [stage] = bench.design.stages;
  const picture = () => cells.map(({ lamp }) => Number(bench.lamp(lamp).level > 0)).join('');
  return { bench, stage, picture, press: (index) => tap(bench, cellAt(index).key) };
}

const fromDark = { start: 'fixed' };
const table = [[0, 2], [1], [1, 2]].map((lamps, key) => ({
  key: cellAt(key).key,
  flips: lamps.map((at) => cellAt(at).lamp),
}));

test.each([
  [5, { layout: 'ring' }, 0, '11001'],
  [5, { layout: 'line' }, 0, '11000'],
  [9, { layout: 'grid', columns: 3 }, 4, '010111010'],
  [9, { layout: 'grid', columns: 3 }, 3, '100110100'],
  [3, { layout: 'table', table }, 0, '101'],
  [32, { layout: 'ring' }, 31, `1${'0'.repeat(29)}11`],
])('of %i places in %o, key %i lights %s', (size, layout, key, lit) => {
  const { picture, press } = begin(size, { ...layout, ...fromDark });
  press(key);
  expect(picture()).toBe(lit);
});

test.each([
  [3, { layout: 'ring' }],
  [16, { layout: 'grid', columns: 4, goal: 'allOff' }],
  [32, { layout: 'line' }],
])('%i places in %o start unsolved, and can be won', (size, options) => {
  const { bench } = begin(size, options);
  bench.run(1000);
  expect(numberShown(bench, 'A')).toBeGreaterThan(0);
  bench.chip.reset('power');
  winBox(new Finder(bench));
  expect(bench.runUntil(() => digitsShow(bench, 'A', 'YES'), 100)).toBe(true);
});

test('the par that the box shows is the true one, for random tables with many solutions', () => {
  const flips = fc.uniqueArray(fc.nat(5), { minLength: 1 });
  fc.assert(
    fc.property(fc.array(flips, { minLength: 9, maxLength: 9 }), (rows) => {
      const own = rows.map((lamps, key) => ({
        key: cellAt(key).key,
        flips: lamps.map((at) => cellAt(at).lamp),
      }));
      const { bench, stage } = begin(9, { layout: 'table', table: own, goal: 'allOff' });
      expect(numberShown(bench, 'A')).toBe(solutionFor(stage, 9, litLamps(stage, bench)).length);
    }),
    seeded(20),
  );
});

test('the restart key brings a fixed start back and forgets the moves', () => {
  const options = { ...fromDark, startLit: ['A.led2'], restartKey: 'again', text: '{moves} {size}' };
  const { bench, picture, press } = begin(5, options);
  press(3);
  expect([picture(), digitsShow(bench, 'A', '1 5')]).toEqual(['01111', true]);
  tap(bench, 'again');
  expect([picture(), digitsShow(bench, 'A', '0 5')]).toEqual(['01000', true]);
});

test.each([
  [[0, 3], 'YES'],
  [[0, 2], 'LOSt'],
])('with two moves allowed, keys %o end in %s', (keys, text) => {
  const { bench, press } = begin(6, { ...fromDark, mostMoves: 2 });
  keys.forEach(press);
  bench.run(500);
  expect(digitsShow(bench, 'A', text)).toBe(true);
});
