import { expect, test } from 'vitest';
import { solutionFor } from '../../../src-core/catalog/puzzles/lights-out/panels';
import { findSize, litLamps } from '../../../src-core/catalog/puzzles/lights-out/player';
import { Finder } from '../../../src-core/run/finder/finder';
import { awaitPowerOn } from '../../../src-core/run/finder/start-box';
import { tap } from '../../support/boxes';
import { describeBothBuilds } from '../../support/builds';
import { digitsShow, dotsShow, numberShown } from '../../support/reading';
import { winBox, winStages } from '../../support/win-box';

const CLUMSY = { holdMs: 40, restMs: 85, bounceMs: 5 };

function begin(bench) {
  const finder = new Finder(bench, CLUMSY);
  const [stage] = bench.design.stages;
  awaitPowerOn(finder);
  bench.run(50);
  const lit = () => litLamps(stage, bench);
  return { finder, stage, lit, solution: (size = stage.cells.length) => solutionFor(stage, size, lit()) };
}

const praises = (screen) => (bench) => digitsShow(bench, screen, 'Good Job');

/** Lights-out has no wrong move, so to lose is to leave it unsolved. */
function testWinAndLoss(newBench, isRewarding) {
  test('is won from its pins', () => {
    const bench = newBench();
    winBox(new Finder(bench, CLUMSY));
    expect(bench.runUntil(() => isRewarding(bench), 3000)).toBe(true);
  });

  test('gives no reward one move short, nor for the last key mashed with all the others', () => {
    const bench = newBench();
    const { stage, solution } = begin(bench);
    const size = stage.sizes[0];
    for (const key of solution(size).slice(1)) tap(bench, key);
    for (const { key } of stage.cells) bench.key(key).set(true);
    expect(bench.runUntil(() => isRewarding(bench), 4000)).toBe(false);
    expect(solution(size)).toHaveLength(1);
  });
}

describeBothBuilds('ring-word', (newBench) => {
  testWinAndLoss(newBench, praises('panel'));

  test('spells the lamps in capitals, and then praises for ever at 350 ms a step', () => {
    const bench = newBench();
    const { finder } = begin(bench);
    expect(bench.part('panel').screen.columns).toEqual([0x5f, 0x50, 0x5e, 0x1c, 0x10, 0x54, 0x5c, 0]);
    tap(bench, 'panel.key1');
    expect(digitsShow(bench, 'panel', 'ARduinO')).toBe(true);

    winStages(finder);
    const shownAt = ['ood Job ', 'od Job -', 'All done', 'Good Job'].map((text) => {
      expect(bench.runUntil(() => digitsShow(bench, 'panel', text), 10_000)).toBe(true);
      return bench.ms;
    });
    expect(Math.abs(shownAt[1] - shownAt[0] - 350)).toBeLessThan(10);
  });

  test('sleeps powered down over 99% of the time, and a key of the module still wakes it', () => {
    const bench = newBench();
    expect(bench.runUntil(() => bench.chip.isPoweredDown, 122_000)).toBe(true);
    expect(digitsShow(bench, 'panel', '')).toBe(true);
    const awakeMs = bench.chip.awakeMs;
    bench.run(60_000);
    expect(bench.chip.awakeMs - awakeMs).toBeLessThan(600);
    tap(bench, 'panel.key5', 100);
    expect(digitsShow(bench, 'panel', 'arduino')).toBe(true);
  });
});

describeBothBuilds('ring-hint', (newBench) => {
  testWinAndLoss(newBench, praises('panel'));

  test('counts moves, and hints only with the jumper in, at a key of a shortest solution', () => {
    const bench = newBench();
    const { solution } = begin(bench);
    tap(bench, 'panel.key8');
    expect(numberShown(bench, 'panel')).toBe(0);

    bench.key('jumper').set(true);
    const par = solution().length;
    for (let move = 1; move <= par; move++) {
      tap(bench, 'panel.key8');
      tap(bench, `panel.key${numberShown(bench, 'panel', 'PrESS ')}`);
      expect([numberShown(bench, 'panel'), solution().length]).toEqual([move, par - move]);
    }
  });

  test('deals a new game after the praise, never all on or all off', () => {
    const bench = newBench();
    const { finder, lit } = begin(bench);
    const starts = Array.from({ length: 3 }, () => {
      const start = lit();
      winStages(finder);
      finder.sitThrough(bench.design.cues.reward);
      bench.run(100);
      return start;
    });
    expect(starts.filter(({ length }) => length === 0 || length === 7)).toEqual([]);
    expect(new Set(starts.map(String)).size).toBeGreaterThan(1);
  });
});

describeBothBuilds('ring-par', (newBench) => {
  testWinAndLoss(newBench, praises('panel'));

  test('moves through the sizes at each RESET, with a solvable start and its exact par', () => {
    const bench = newBench();
    for (let restart = 0; restart < 24; restart++) {
      const { finder, stage, solution } = begin(bench);
      const size = 5 + (restart % 4);
      expect(numberShown(bench, 'panel')).toBe(solution(size).length);
      expect(findSize(stage, finder)).toBe(size);
      bench.run(100);
      bench.chip.reset('external');
    }
  });

  test('counts down past zero', () => {
    const bench = newBench();
    const { solution } = begin(bench);
    const par = numberShown(bench, 'panel');
    const [idle] = bench.design.stages[0].cells.filter(({ key }) => !solution(5).includes(key));
    for (let move = 0; move < par + 2; move++) tap(bench, idle.key);
    expect(numberShown(bench, 'panel')).toBe(-2);
  });
});

describeBothBuilds('ring-31', (newBench) => {
  testWinAndLoss(newBench, praises('A'));

  test('has its par and hints at once', () => {
    const bench = newBench();
    const { solution } = begin(bench);
    expect(numberShown(bench, 'A', 'PAr ')).toBe(solution().length);
    tap(bench, 'D.key8', 35, 0);
    const hinted = bench.design.stages[0].cells[numberShown(bench, 'D', 'PrESS ') - 1];
    expect(solution()).toContain(hinted.key);
  });
});

describeBothBuilds('ring-matrix', (newBench) => {
  testWinAndLoss(newBench, (bench) => dotsShow(bench, 'matrix', 'We'));

  test('draws a dot for a lamp that is off and a block for one that is on', () => {
    const bench = newBench();
    const { lit } = begin(bench);
    const dots = bench
      .part('matrix')
      .screen.columns.map((column) => column.toString(2))
      .join('')
      .replaceAll('0', '');
    expect(dots).toHaveLength(7 + 3 * lit().length);
  });
});

describeBothBuilds('ring-sound', (newBench) => {
  const pitches = (bench) => [1, 2, 3, 4, 5, 6, 7].map((n) => bench.part(`hum${n}`).toneHz);
  // The reward runs up the notes one at a time, which no game can show for long: the seventh is last.
  const runsUp = () => {
    let heard = 0;
    return (bench) => {
      const sounding = pitches(bench).flatMap((hz, index) => (hz > 0 ? index : []));
      if (String(sounding) === String(heard)) heard++;
      return heard === 7 && !(heard = 0);
    };
  };
  testWinAndLoss(newBench, runsUp());

  test('hums all seven notes at once, each within 1%', () => {
    const bench = newBench();
    const { stage, lit } = begin(bench);
    const keys = solutionFor({ ...stage, goal: 'allOn' }, 7, lit());
    for (const key of keys) tap(bench, key);
    bench.run(200);
    pitches(bench).forEach((hz, index) => expect(Math.abs(hz / (430 + 30 * index) - 1)).toBeLessThan(0.01));
  });
});
