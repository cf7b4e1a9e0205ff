/** The storage of kept counters over a box's life: uploads, flipped bits and wear. */
import { describe, expect, test } from 'vitest';
import { Bench } from '../../../src-core/run/simulator/bench';
import { compileSketch, lacksArduino } from '../../support/arduino';
import { benchOf, built, connect, probed, tap, whileRunning } from '../../support/boxes';
import { watchCuts } from '../../support/eeprom';
import { keeper, keptByName, playedKeeper, startedWith } from '../../support/kept';
import { buttons } from '../../support/pieces';
import { fallsAsleep } from '../../support/probes';
import { every, onPress, set } from '../../support/rules';

/** Where each slot of the counters has its sequence number, which every save writes. */
const SLOTS = [217, 435];
const MINUTE = 60_000;

test('no cut after an upload that lays the counters out anew loses one', () => {
  const { memory } = playedKeeper().chip.eeprom;
  const counters = {
    first: { kept: true },
    ...Object.fromEntries(Object.entries(keeper().counters).reverse()),
  };
  const bench = benchOf(keeper({ counters }), memory.slice());
  const cuts = watchCuts(bench);
  bench.run(600);
  expect(cuts.length).toBeGreaterThan(40);
  expect(new Set(cuts.map((cut) => startedWith(bench, cut)))).toEqual(new Set(['2 7 -305']));
});

test('the first counters of a box spare its taught answer and log, whenever the power goes', async () => {
  const reward = Array(32).fill({ do: 'wait', ms: 10 });
  const stages = [{ puzzle: 'code', keys: ['up', 'down'], symbols: 'ab', answers: ['abba'] }];
  const owner = { keys: ['go'], teachKey: 'go' };
  const teachable = { stages, owner, startKey: 'any', cues: { reward } };
  const old = benchOf(keeper({ ...teachable, counters: undefined, rules: [] }));
  const before = await connect(old);
  await whileRunning(old, before.setTaughtAnswer(Buffer.from('baba')));
  await whileRunning(
    old,
    before.tune(reward.map((_, index) => ({ path: ['cues', 'reward', index, 'ms'], value: 20 }))),
  );
  tap(old, 'up', 60, 300);

  const bench = benchOf(keeper(teachable), old.chip.eeprom.memory.slice());
  const cuts = watchCuts(bench);
  bench.run(600);
  for (const cut of cuts.filter((_, index) => index % 10 === 0)) {
    startedWith(bench, cut);
    const box = await connect(bench);
    const { games } = await whileRunning(bench, box.playLog());
    expect([String(Buffer.from(box.taughtAnswer)), games, keptByName(box)]).toEqual([
      'baba',
      1,
      { visits: 0, debt: -5 },
    ]);
    await box.close();
  }
});

test.skipIf(lacksArduino())(
  'a sketch takes the counters over, gives them to the link, and hands them back',
  async () => {
    const { design } = built(keeper());
    const { flash } = await compileSketch(design);
    const bench = new Bench(design, { flash, eeprom: playedKeeper().chip.eeprom.memory });
    expect(startedWith(bench)).toBe('2 7 -305');
    const box = await connect(bench);
    expect(keptByName({ design, keptValues: box.keptValues })).toEqual({ visits: 2, debt: -305 });
    tap(bench, 'up', 60, 60);
    expect(startedWith(benchOf(keeper()), bench.chip.eeprom.memory)).toBe('3 7 -305');
  },
);

test('no flipped bit in a sleeping box brings an older number back', () => {
  const bench = playedKeeper();
  expect(fallsAsleep(bench, 8000)).toBe(true);
  const memory = bench.chip.eeprom.memory.slice();
  for (const address of SLOTS.flatMap((slot) => [slot, slot - 12, slot - 16]))
    expect(startedWith(bench, memory.with(address, memory[address] ^ 2))).toBe('2 7 -305');
});

describe('wear', () => {
  const endless = (ms) => every(ms, set('visits', { add: 1 }));

  function counting(rules, more = {}) {
    const parts = { ...buttons({ up: 'D2', go: 'D4' }), lamp: { type: 'led', pin: 'D5' } };
    const cues = { powerOn: [], reward: [{ do: 'show', lamps: ['lamp'], ms: 100 }] };
    const { bench, probe } = probed(
      keeper({ parts, cues, rules, counters: { visits: { kept: true } }, ...more }),
    );
    bench.run(400);
    const saves = [];
    const { eeprom } = bench.chip;
    const write = eeprom.writeMemory.bind(eeprom);
    eeprom.writeMemory = (address, value) => {
      if (SLOTS.includes(address)) saves.push(bench.ms);
      write(address, value);
    };
    return { bench, probe, saves };
  }

  async function visitsAfterCut(bench) {
    bench.restart('power');
    return keptByName(await connect(bench)).visits;
  }

  test('an endless rule is saved ever more seldom, and in the end once in 70 minutes', () => {
    const { bench, probe, saves } = counting([endless(500)], { sleepAfterMs: 'never' });
    bench.run(MINUTE);
    expect(saves.length).toBeLessThan(10);
    const savesInHours = (hours) => {
      saves.length = 0;
      for (let minute = 0; minute < 60 * hours; minute++) {
        bench.chip.addToVariable(probe.clock, MINUTE - 100);
        bench.run(100);
      }
      return saves.length;
    };
    savesInHours(3);
    expect(savesInHours(24)).toBeOneOf([20, 21]);
  });

  test('a box that restarts now and then saves once for each start, and in a reset loop not at all', () => {
    const { bench, saves } = counting([endless(100)], { sleepAfterMs: 'never' });
    const savesInStarts = (starts, ms) => {
      saves.length = 0;
      for (let start = 0; start < starts; start++) {
        bench.restart('brownOut');
        bench.run(ms);
      }
      return saves.length;
    };
    savesInStarts(3, 16_000);
    expect(savesInStarts(3, 16_000)).toBe(3);
    savesInStarts(15, 400);
    expect(savesInStarts(5, 400)).toBe(0);
    tap(bench, 'up', 60, 100);
    expect(saves.length).toBeGreaterThan(0);
  });

  test('a touch is saved at once, however long the gap has grown', async () => {
    const still = every(200, set('visits', { multiplyBy: -1 }));
    const counters = { visits: { kept: true, start: 1 } };
    const { bench } = counting([still, onPress('up', set('visits', { multiplyBy: 50 }))], {
      counters,
      sleepAfterMs: 'never',
    });
    bench.run(40_000);
    tap(bench, 'up', 60, 30);
    expect(Math.abs(await visitsAfterCut(bench))).toBe(50);
  });

  test('what a rule has counted is saved as the box falls asleep', async () => {
    const { bench } = counting([endless(1000)], { sleepAfterMs: 20_500 });
    expect(fallsAsleep(bench, 22_000)).toBe(true);
    expect(await visitsAfterCut(bench)).toBe(20);
  });

  test('a key that flickers is saved a hundred times, and then as it comes to rest', async () => {
    const { bench, saves } = counting([onPress('up', set('visits', { add: 1 }))]);
    for (let press = 0; press < 500; press++) tap(bench, 'up', 60, 60);
    expect(saves.length).toBeGreaterThanOrEqual(100);
    expect(saves.length).toBeLessThan(112);
    bench.run(1100);
    expect(await visitsAfterCut(bench)).toBe(500);
  });
});
