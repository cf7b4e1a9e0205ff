import fc from 'fast-check';
import { expect, onTestFailed, test } from 'vitest';
import { PUZZLE_KINDS } from '../../../src-core/catalog/puzzles/list';
import { compile } from '../../../src-core/run/compile';
import { powerLines } from '../../../src-core/run/power/report';
import { proveDesign } from '../../../src-core/run/test-play/prove-design';
import { SEED, seeded } from '../../support/effort';
import { validDesignWith } from '../../support/random-design/design';

const PUZZLES = Object.keys(PUZZLE_KINDS);

const CASES = Array.from({ length: seeded(2).numRuns }, (_, at) => ({
  seed: 20_000 * SEED + at,
  puzzle: PUZZLES[(at + SEED) % PUZZLES.length],
}));

test.each(CASES)(
  'no finder fails design $seed, with $puzzle, and its power has figures',
  ({ seed, puzzle }) => {
    const [text] = fc.sample(validDesignWith(puzzle, 'button'), { seed, numRuns: 1 });
    onTestFailed(() => console.error(text));
    const { design, image } = compile(text);
    const { verdicts } = proveDesign(design, image);
    const failures = verdicts.filter(({ grade }) => grade === 'failed').map(({ text: why }) => why);
    expect(failures).toEqual([]);
    expect(powerLines(design).join('\n')).not.toMatch(/NaN|∞|undefined/);
  },
);
