import { expect, test } from 'vitest';
import { connect, tap } from '../../support/boxes';
import { describeBothBuilds } from '../../support/builds';
import { expectTimes, lengthsOf, pulsesOn } from '../../support/probes';
import { dotsShow } from '../../support/reading';
import { beginEndless, ROUNDS, ROUNDS_TIMEOUT_MS } from './endless';

describeBothBuilds('two-colour', (newBench) => {
  test(
    `plays to round ${ROUNDS} with one sequence that grows, ever faster down to 200 ms`,
    { timeout: ROUNDS_TIMEOUT_MS },
    () => {
      const bench = newBench();
      const { playRound } = beginEndless(bench);
      const [red, green] = [pulsesOn(bench, 'D4'), pulsesOn(bench, 'D5')];
      let last = '';
      for (let round = 1; round <= ROUNDS; round++) {
        red.length = green.length = 0;
        const keys = playRound();
        expect([keys.length, keys.slice(0, -1)]).toEqual([round, last]);
        last = keys;
        if (round === 1) continue;
        const [first, second] = [...red, ...green].sort((a, b) => a.at - b.at);
        const stepMs = Math.max(200, 800 - 50 * round);
        expectTimes([first.ms, second.at - first.at], [stepMs, 2 * stepMs]);
      }
      expect(new Set(last)).toEqual(new Set('rg'));
    },
  );

  test('tells the rounds completed on its screen and over the link when it is lost', async () => {
    const bench = newBench();
    const { playRound } = beginEndless(bench);
    for (let round = 0; round < 3; round++) playRound();
    playRound({ isLastPressWrong: true });
    bench.run(20);
    const box = await connect(bench);
    expect(box.status).toMatchObject({ phase: 'failed', level: 3 });
    expect(dotsShow(bench, 'score', '3')).toBe(true);
    bench.run(2000);
    expect(dotsShow(bench, 'score', '')).toBe(true);
  });

  test('is started by the red button alone', () => {
    const bench = newBench();
    const [red, green] = [pulsesOn(bench, 'D4'), pulsesOn(bench, 'D5')];
    bench.run(500);
    tap(bench, 'green', 60, 3000);
    expectTimes(lengthsOf([...red, ...green]), [100, 100, 100, 100]);
  });
});
