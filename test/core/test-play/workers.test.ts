import { setImmediate as settle } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { proveDesign } from '../../../src-core/run/test-play/prove-design';
import { proveOnWorkers } from '../../../src-core/run/test-play/prove-on-workers';
import { takeTurn } from '../../../src-core/run/test-play/take-turn';
import { FINDER_NAMES } from '../../../src-core/run/test-play/verdict';
import { built } from '../../support/boxes';
import { buttons, OPEN } from '../../support/pieces';

const { design, image } = built({
  parts: { ...buttons({ a: 'D2', b: 'D3' }), latch: { type: 'solenoid', pin: 'D9' } },
  stages: [{ puzzle: 'code', keys: ['a', 'b'], answers: ['121'] }],
  cues: { reward: [OPEN] },
  sleepAfterMs: 10_000,
});

/** Workers whose turns end when, and as, the test says. */
function startByHand(cores) {
  const run = { turns: {}, breakDown: [], progress: undefined, alive: 0 };
  const startWorker = () => {
    run.alive++;
    const fault = new Promise((resolve) => run.breakDown.push(() => resolve(new Error('a fault'))));
    const take = (turn) => new Promise((resolve) => (run.turns[turn.finder] = { turn, resolve }));
    return { take, fault, stop: () => run.alive-- };
  };
  const { proof, stop } = proveOnWorkers(design, image, {
    cores,
    startWorker,
    onProgress: (now) => (run.progress = now),
  });
  const finish = (finder, grade = 'passed') => {
    run.turns[finder].resolve({ verdict: { finder, grade }, deepestStackBytes: 50, modelGame: { winMs: 7 } });
    return settle();
  };
  return Object.assign(run, { proof, stop, finish });
}

const namesIn = ({ verdicts }) => verdicts.map(({ finder }) => finder);

test('workers give the very proof that one thread does', async () => {
  const take = async (turn) => structuredClone(takeTurn(structuredClone(turn)));
  const worker = { take, fault: new Promise(() => undefined), stop() {} };
  const host = { cores: 2, startWorker: () => worker, onProgress() {} };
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
  run.breakDown[1]();
  await run.finish('perfect', 'failed');
  expect([namesIn(await run.proof), run.alive]).toEqual([['perfect'], 0]);
  expect(Object.keys(run.turns)).toEqual(['perfect', 'weather']);
});

// The third of three is idle at first, since the next finder needs the perfect one's game.
test.each([1, 2, 3])('a fault in the last of %i workers ends them all', async (cores) => {
  const run = startByHand(cores);
  const failing = expect(run.proof).rejects.toThrow('a fault');
  run.breakDown.at(-1)();
  await run.finish('perfect');
  await failing;
  expect(run.alive).toBe(0);
});

test('a result that comes after the stop is no news', async () => {
  const run = startByHand(2);
  run.stop();
  await run.finish('perfect');
  expect(run.progress).toEqual({ verdicts: [], playing: ['perfect', 'weather'] });
});
