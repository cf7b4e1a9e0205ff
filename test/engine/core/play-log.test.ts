import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromIntelHex } from '../../../src-core/build/image/hex';
import { levelAt } from '../../../src-core/catalog/puzzles/memory/levels';
import { answer, watchLevel } from '../../../src-core/catalog/puzzles/memory/player';
import { idEdits } from '../../../src-core/design/schema/ids';
import { Finder } from '../../../src-core/run/finder/finder';
import { awaitPowerOn } from '../../../src-core/run/finder/start-box';
import { decodeLog } from '../../../src-core/run/link/play-log';
import { benchOf, connect, edited, example, whileRunning } from '../../support/boxes';
import { watchCuts } from '../../support/eeprom';
import { winStages } from '../../support/win-box';

const quickStage = (changes) => ({
  ...example('simon').stages[0],
  levels: [1, 1, 1].map((length) => ({ length, showMs: 50, gapMs: 50 })),
  echoMs: 50,
  pressTimeoutMs: 300,
  cues: { intro: [{ do: 'wait', ms: 100 }], levelWon: [{ do: 'wait', ms: 100 }], failed: [] },
  ...changes,
});
const quickBox = (changes) => ({
  ...example('simon'),
  cues: {},
  stages: [quickStage(), quickStage()],
  ...changes,
});

/** Starts a game, and lets the time run out in this level of this stage. */
function lose(bench, stageIndex, level) {
  const finder = new Finder(bench, { holdMs: 40, restMs: 40, bounceMs: 0 });
  const stage = bench.design.stages[stageIndex];
  finder.startGame();
  winStages(finder, bench.design.stages.slice(0, stageIndex));
  finder.sitThrough(stage.cues.intro);
  for (let won = 0; won < level; won++) {
    answer(stage, watchLevel(stage, levelAt(stage, won), finder), finder);
    finder.sitThrough(stage.cues.levelWon);
  }
  bench.run(700);
}

function win(bench) {
  const finder = new Finder(bench, { holdMs: 40, restMs: 40, bounceMs: 0 });
  finder.startGame();
  winStages(finder);
  bench.run(300);
}

function poweredUp(file, eeprom?) {
  const bench = benchOf(file, eeprom);
  awaitPowerOn(new Finder(bench));
  return bench;
}

async function logOf(bench) {
  const box = await connect(bench);
  const log = decodeLog(await whileRunning(bench, box.readLog()), box.design);
  await box.close();
  return log;
}

function playedBox() {
  const bench = poweredUp(quickBox());
  lose(bench, 1, 2);
  lose(bench, 0, 0);
  win(bench);
  lose(bench, 1, 2);
  return bench;
}

const PLAYED = {
  games: 4,
  wins: 1,
  bestScore: 3,
  losses: [
    { stage: 0, level: 0, count: 1 },
    { stage: 1, level: 2, count: 2 },
  ],
  otherLosses: 0,
  resetLoops: 0,
};
const EMPTY = { games: 0, wins: 0, bestScore: 0, losses: [], otherLosses: 0, resetLoops: 0 };

test('counts power-ups, games, wins, the best score and where finders lose, across a power cut', async () => {
  const bench = playedBox();
  bench.chip.reset('power');
  expect(await logOf(bench)).toEqual({ ...PLAYED, powerUps: 2 });
});

test('survives new timings, and with ids a new name and order, but not another box', async () => {
  const { memory } = playedBox().chip.eeprom;
  const slower = quickBox({ stages: [quickStage({ echoMs: 99 }), quickStage()] });
  expect(await logOf(poweredUp(slower, memory))).toMatchObject(PLAYED);

  const withIds = edited(quickBox(), idEdits(quickBox()));
  const moved = { ...withIds, name: 'Renamed', stages: [withIds.stages[1]] };
  expect((await logOf(poweredUp(moved, memory))).losses).toEqual([
    { stage: 0, level: 2, count: 2 },
    { stage: undefined, level: 0, count: 1 },
  ]);
  expect(await logOf(poweredUp(quickBox({ name: 'Another' }), memory))).toEqual({ ...EMPTY, powerUps: 1 });
});

test('can be cleared, and put back on another board', async () => {
  const bench = playedBox();
  const box = await connect(bench);
  const bytes = await whileRunning(bench, box.readLog());
  await whileRunning(bench, box.clearLog());
  expect(await logOf(poweredUp(quickBox(), bench.chip.eeprom.memory))).toEqual({ ...EMPTY, powerUps: 1 });

  const other = poweredUp(quickBox());
  await whileRunning(other, (await connect(other)).restoreLog(bytes));
  expect(await logOf(poweredUp(quickBox(), other.chip.eeprom.memory))).toEqual({ ...PLAYED, powerUps: 2 });
});

test('counts nothing, and wears nothing, while a box plays by itself', async () => {
  const bench = poweredUp(quickBox({ startKey: undefined, sleepAfterMs: 'never' }));
  bench.run(1000);
  const before = bench.chip.eeprom.memory.slice();
  bench.run(10_000);
  expect(bench.chip.eeprom.memory).toEqual(before);
  expect(await logOf(bench)).toMatchObject(EMPTY);
});

test('keeps count of losses at more places than it has room for', async () => {
  const rule = { rounds: 30, lengthStep: 0, showMs: 50, leastShowMs: 50, gapMs: 50 };
  const bench = poweredUp(quickBox({ stages: [quickStage({ levels: undefined, rule })] }));
  for (let level = 0; level < 21; level++) lose(bench, 0, level);
  bench.chip.reset('power');
  const { games, losses, otherLosses } = await logOf(bench);
  expect([games, losses.length, otherLosses]).toEqual([21, 16, 5]);
});

test('of release 0.1.0 is read whole, wherever the power is cut as it is converted', async () => {
  const kept = (name) =>
    readFileSync(new URL(`../../release/fixtures/0.1.0/${name}`, import.meta.url), 'utf8');
  const { design, log } = JSON.parse(kept('expected.json'));
  const bench = benchOf(design, fromIntelHex(kept('eeprom.hex')).get(0));
  const cuts = watchCuts(bench);
  bench.run(1500);
  expect(cuts.length).toBeGreaterThan(20);
  for (const cut of cuts) {
    expect(await logOf(benchOf(design, cut))).toMatchObject({
      ...log,
      powerUps: expect.toBeOneOf([log.powerUps + 1, log.powerUps + 2]),
    });
  }
});

test('is the old one or the new after a power cut at every single write', async () => {
  const bench = playedBox();
  const cuts = watchCuts(bench);
  lose(bench, 0, 1);

  const states = [];
  for (const cut of cuts) {
    const { games, wins, losses } = await logOf(poweredUp(quickBox(), cut));
    states.push(`${games} games, ${wins} win, ${losses.map(({ count }) => count)}`);
  }
  expect(states.filter((state, index) => state !== states[index - 1])).toEqual([
    '4 games, 1 win, 1,2',
    '5 games, 1 win, 1,2',
    '5 games, 1 win, 1,1,2',
  ]);
});

test('a hundred thousand plays wear no byte a hundred thousand times', () => {
  const bench = poweredUp(quickBox());
  win(bench);
  const erases = new Map();
  const erase = bench.chip.eeprom.eraseMemory.bind(bench.chip.eeprom);
  bench.chip.eeprom.eraseMemory = (address) => {
    erases.set(address, (erases.get(address) ?? 0) + 1);
    erase(address);
  };
  const plays = 100;
  for (let play = 0; play < plays; play++) {
    bench.chip.reset('power');
    bench.run(200);
    lose(bench, 0, 0);
  }
  expect(Math.max(...erases.values())).toBe(0.8 * plays);
});
