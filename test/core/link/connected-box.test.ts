import { expect, test } from 'vitest';
import { benchOf, connect, example, letPass, whileRunning } from '../../support/boxes';
import { safe, teach } from '../../support/teaching';

test('each step of a drag applies within 100 ms of chip time, while the box saves a long list of tweaks', async () => {
  const bench = benchOf(example('simon'));
  const box = await connect(bench);
  const many = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((step) =>
    ['ms', 'toneHz'].map((field) => ({ path: ['cues', 'waiting', step, field], value: 777 })),
  );
  await whileRunning(bench, box.apply(many));
  const path = ['stages', 0, 'echoMs'];
  for (const value of [200, 300, 400, 500]) {
    const before = bench.ms;
    await whileRunning(bench, box.apply([{ path, value }]));
    expect(bench.ms - before).toBeLessThan(100);
    expect(box.isSaving).toBe(true);
  }

  await whileRunning(bench, box.awaitSaved());
  await box.close();
  bench.chip.reset('power');
  const again = await connect(bench);
  expect(again.design.stages[0].echoMs).toBe(500);
});

const LOCKED_AT = (value) => [{ path: ['parts', 'latch', 'lockedDeg'], value }];

/** Lets the heartbeat do its work. */

test('a value that a restart took before it was saved is missed, and not believed', async () => {
  const bench = benchOf(example('simon'));
  const box = await connect(bench);
  const { lockedDeg } = box.design.parts.latch;
  await whileRunning(bench, box.apply(LOCKED_AT(40)));
  expect([box.design.parts.latch.lockedDeg, box.isSaving]).toEqual([40, true]);
  bench.chip.reset('power');
  await letPass(bench, 1500);
  expect([box.design.parts.latch.lockedDeg, box.isSaving]).toEqual([lockedDeg, false]);
});

test('whoever waits for a value to be saved hears of such a restart', async () => {
  const bench = benchOf(example('simon'));
  const box = await connect(bench);
  const stopListening = box.onEvent(({ kind }) => {
    if (kind !== 'contents') return;
    stopListening();
    bench.chip.reset('power');
  });
  await expect(whileRunning(bench, box.tune(LOCKED_AT(40)))).rejects.toThrow('restarted before it had saved');
});

test('a code that is taught while the box is connected is noticed by itself', async () => {
  const bench = benchOf(safe());
  const box = await connect(bench);
  const changes = [];
  box.onEvent(({ kind }) => kind === 'contents' && changes.push(box.design.stages[0].answers));
  teach(bench, '90210');
  await letPass(bench, 2500);
  expect(changes).toEqual([['90210']]);
  expect(box.contents.replacedAnswer).toEqual({ path: ['stages', 0, 'answers'], value: ['1871'] });
});
