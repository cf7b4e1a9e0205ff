import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flipsOf } from '../../../src-core/catalog/puzzles/lights-out/panels';
import { Solver } from '../../../src-core/catalog/puzzles/lights-out/solver';
import { seeded } from '../../support/effort';

const countOf = (set) => set.toString(2).replaceAll('0', '').length;
const effectOf = (flips, keys) =>
  flips.reduce((lamps, flipped, key) => ((keys >>> key) & 1 ? (lamps ^ flipped) >>> 0 : lamps), 0);

/** Tries every set of keys, and holds the solver to the result for every start. */
function expectAgreement(flips) {
  const starts = 2 ** flips.length;
  const pars = Array(starts).fill(Infinity);
  for (let keys = 0; keys < starts; keys++) {
    const lamps = effectOf(flips, keys);
    pars[lamps] = Math.min(pars[lamps], countOf(keys));
  }

  const solver = new Solver(flips);
  const found = pars.map((_, lamps) => solver.shortest(lamps));
  expect(found.map((keys) => (keys === undefined ? Infinity : countOf(keys)))).toEqual(pars);
  expect(found.filter((keys, lamps) => keys !== undefined && effectOf(flips, keys) !== lamps)).toEqual([]);
  return pars.filter(Number.isFinite).length / starts;
}

test.each([3, 4, 5, 6, 7, 8, 9, 10, 11, 12])(
  'agrees with brute force for every start of a ring of %i',
  (size) => {
    const solvableShare = expectAgreement(flipsOf({ layout: 'ring' }, size));
    expect(solvableShare).toBe(size % 3 === 0 ? 1 / 4 : 1);
  },
);

test('agrees with brute force for every start of random flip tables', () => {
  const table = fc
    .integer({ min: 3, max: 9 })
    .chain((size) =>
      fc.array(fc.integer({ min: 1, max: 2 ** size - 1 }), { minLength: size, maxLength: size }),
    );
  fc.assert(
    fc.property(table, (flips) => void expectAgreement(flips)),
    seeded(150),
  );
});

test('is right in the thirty-second bit', () => {
  const flips = flipsOf({ layout: 'ring' }, 32);
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 2 ** 32 - 1 }), (keys) => {
      expect(new Solver(flips).shortest(effectOf(flips, keys))).toBe(keys);
    }),
    seeded(50),
  );
});
