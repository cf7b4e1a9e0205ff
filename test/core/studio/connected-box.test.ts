import { expect, test } from 'vitest';
import { idEdits } from '../../../src-core/design/ids';
import { ConnectedBox } from '../../../src-core/link/connected-box';
import { differencesBetween } from '../../../src-core/studio/connected-box/differences';
import { lossChartOf } from '../../../src-core/studio/connected-box/loss-chart';
import { benchOf, built, example, whileRunning } from '../../support/boxes';

const simon = (change?) => built(example('simon', change)).design;
const logOf = (losses, otherLosses = 0) => ({
  powerUps: 1,
  games: 1,
  wins: 0,
  bestScore: 0,
  losses,
  otherLosses,
});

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

test('differences are told in the words of the forms, with those that need an upload first', () => {
  const open = simon((file) => {
    file.name = 'Renamed';
    file.parts.latch.openDeg = 150;
    file.parts.extra = { type: 'led', pin: 'A0' };
    file.stages[0].levels[3].length = 9;
    file.stages[0].levels.pop();
  });
  const rows = differencesBetween(simon(), open).map(({ place, onBox, inDesign, needsUpload }) => [
    place,
    onBox,
    inDesign,
    needsUpload,
  ]);
  expect(rows).toEqual([
    ['Parts › extra', 'None', 'Yes', true],
    ['Stages 1 › Levels 4 › Length', '6', '9', true],
    ['Stages 1 › Levels 5', 'Yes', 'None', true],
    ['Parts › latch › Open angle', '170 °', '150 °', false],
  ]);
});

test('the chart has a row for every level, and names the worst', () => {
  const losses = [
    { stage: 0, level: 1, count: 2 },
    { stage: 0, level: 3, count: 9 },
    { stage: undefined, level: 0, count: 3 },
  ];
  const { stages, ...rest } = lossChartOf(logOf(losses, 1), simon());
  expect(stages[0].rows.map(({ count }) => count)).toEqual([0, 2, 0, 9, 0]);
  expect(rest).toMatchObject({ total: 15, unplaced: 4, worst: { label: 'Level 4', count: 9 } });
});

test('the chart names no worst place in a tie, and stays short for an endless game', () => {
  const { stages, worst } = lossChartOf(
    logOf([0, 255].map((level) => ({ stage: 0, level, count: 1 }))),
    simon(),
  );
  expect([worst, stages[0].rows.length, stages[0].rows.at(-1).label]).toEqual([
    undefined,
    16,
    'Level 256 or more',
  ]);
});

test('an id is not written into something that is no stage', () => {
  expect(idEdits({ id: 'box', stages: [5, [], {}] })).toEqual([
    { path: ['stages', 2, 'id'], value: 'stage-3' },
  ]);
});
