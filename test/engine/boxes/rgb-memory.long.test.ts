import { expect, test } from 'vitest';
import { describeBothBuilds } from '../../support/builds';
import { expectTimes } from '../../support/probes';
import { beginEndless, ROUNDS, ROUNDS_TIMEOUT_MS } from './endless';

const lookAndListen = (bench) => [
  ...bench.lamp('light').color.map((share) => share * 255),
  bench.part('speaker').toneHz,
];

describeBothBuilds('rgb-memory', (newBench) => {
  test(
    `plays to round ${ROUNDS}, always a new sequence in which no signal follows itself`,
    { timeout: ROUNDS_TIMEOUT_MS },
    () => {
      const bench = newBench();
      const { playRound } = beginEndless(bench);
      const rounds = Array.from({ length: ROUNDS }, () => playRound());

      expect(rounds.map(({ length }) => length)).toEqual(rounds.map((_, index) => index + 1));
      expect(rounds.join(' ')).not.toMatch(/(\w)\1/);
      expect(rounds.at(-1).startsWith(rounds.at(-2))).toBe(false);
      bench.run(1300 + 75);
      expectTimes(lookAndListen(bench), [0, 150, 0, 587], 4);
    },
  );

  test('mourns a wrong press in purple, and starts again from length 1', () => {
    const bench = newBench();
    const { playRound } = beginEndless(bench);
    playRound();
    playRound({ isLastPressWrong: true });
    bench.run(500);
    for (const wanted of [
      [150, 0, 200, 147],
      [112, 0, 150, 139],
      [50, 0, 100, 131],
      [20, 0, 50, 123],
    ]) {
      expectTimes(lookAndListen(bench), wanted, 4);
      bench.run(1000);
    }

    const lit = [];
    for (let half = 0; half < 8; half++) {
      bench.run(half === 0 ? 250 : 500);
      lit.push(Math.round(bench.lamp('light').level));
    }
    expect(lit).toEqual([0, 0, 0, 0, 1, 1, 0, 0]);
  });
});
