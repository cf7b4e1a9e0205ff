import { setImmediate as settle } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { proveDesign } from '../../../src-core/run/test-play/prove-design';
import { proveOnWorkers } from '../../../src-core/run/test-play/prove-on-workers';
import { takeTurn } from '../../../src-core/run/test-play/take-turn';
import { FINDER_NAMES } from '../../../src-core/run/test-play/verdict';
import { built } from '../../support/boxes';

const { design, image } = built({
  parts: {
    a: { type: 'button', pin: 'D2' },
    b: { type: 'button', pin: 'D3' },
    latch: { type: 'solenoid', pin: 'D9' },
  },
  stages: [{ puzzle: 'code', keys: ['a', 'b'], answers: ['121'] }],
  cues: { reward: [{ do: 'open', lock: 'latch' }] },
  sleepAfterMs: 10_000,
});

/** Workers whose turns end when, and as, the test says. */
function startByHand(cores) {
  const run = { turns: {}, progress: undefined, alive: 0 };
  const startWorker = () => {
    run.alive++;
    const take = (turn) =>
      new Promise((resolve, reject) => (run.turns[turn.finder] = { turn, resolve, reject }));
    return { take, stop: () => run.alive-- };
  };
  const { proof } = proveOnWorkers(design, image, {
    cores,
    startWorker,
    onProgress: (now) => (run.progress = now),
  });
  const finish = (finder, grade = 'passed') => {
    run.turns[finder].resolve({ verdict: { finder, grade }, deepestStackBytes: 50, modelGame: { winMs: 7 } });
    return settle();
  };
  return Object.assign(run, { proof, finish });
}

const namesIn = ({ verdicts }) => verdicts.map(({ finder }) => finder);

test('workers give the very proof that one thread does', async () => {
  const take = async (turn) => structuredClone(takeTurn(structuredClone(turn)));
  const host = { cores: 2, startWorker: () => ({ take, stop() {} }), onProgress() {} };
  const proof = await proveOnWorkers(design, image, host).proof;
  expect(namesIn(proof)).toEqual(FINDER_NAMES);
  expect(proof).toEqual(proveDesign(design, image));
});

test('the longest start first, wait for the game that they need, and are listed in the usual order', async () => {
  const run = startByHand(2);
  await run.finish('weather');
  expect(run.progress).toEqual({ verdicts: [], playing: ['perfect'] });
  await run.finish('perfect');
  expect([namesIn(run.progress), run.progress.playing]).toEqual([
    ['perfect', 'weather'],
    ['puller', 'next'],
  ]);
  expect(run.turns.next.turn.modelGame).toEqual({ winMs: 7 });
  for (const finder of ['puller', 'clumsy', 'wrong', 'masher', 'next']) await run.finish(finder);
  expect([namesIn(await run.proof), run.alive]).toEqual([FINDER_NAMES, 0]);
});

test('when the perfect finder fails, nothing counts of those beside it, not even a fault', async () => {
  const run = startByHand(16);
  run.turns.weather.reject(new Error('a fault'));
  await run.finish('perfect', 'failed');
  expect([namesIn(await run.proof), run.alive]).toEqual([['perfect'], 0]);
  expect(Object.keys(run.turns)).toEqual(['perfect', 'weather']);
});

test.each([1, 2])('a fault in one of %i workers ends them all', async (cores) => {
  const run = startByHand(cores);
  await run.finish('perfect');
  run.turns.weather.reject(new Error('a fault'));
  await expect(run.proof).rejects.toThrow('a fault');
  expect(run.alive).toBe(0);
});
