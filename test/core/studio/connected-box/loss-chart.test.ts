import { expect, test } from 'vitest';
import { lossChartOf } from '../../../../src-core/studio/connected-box/loss-chart';
import { built, example } from '../../../support/boxes';

const simon = (change?) => built(example('simon', change)).design;
const logOf = (losses, otherLosses = 0) => ({
  powerUps: 1,
  games: 1,
  wins: 0,
  bestScore: 0,
  losses,
  otherLosses,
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
