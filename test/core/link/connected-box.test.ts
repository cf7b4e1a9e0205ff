import { expect, test } from 'vitest';
import { ConnectedBox } from '../../../src-core/link/connected-box';
import { benchOf, example, whileRunning } from '../../support/boxes';

test('each step of a drag applies within 100 ms of chip time, while the box saves a long list of tweaks', async () => {
  const bench = benchOf(example('simon'));
  const box = await whileRunning(bench, ConnectedBox.connect(bench.plugIn()));
  const many = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((step) =>
    ['ms', 'toneHz'].map((field) => ({ path: ['cues', 'waiting', step, field], value: 777 })),
  );
  await whileRunning(bench, box.apply(many));
  const path = ['stages', 0, 'echoMs'];
  for (const value of [200, 300, 400, 500]) {
    const before = bench.ms;
    await whileRunning(bench, box.apply([{ path, value }]));
    expect(bench.ms - before).toBeLessThan(100);
    expect(await whileRunning(bench, box.isSaving())).toBe(true);
  }

  await whileRunning(bench, box.awaitSaved());
  await box.close();
  bench.chip.reset('power');
  const again = await whileRunning(bench, ConnectedBox.connect(bench.plugIn()));
  expect(again.design.stages[0].echoMs).toBe(500);
});
