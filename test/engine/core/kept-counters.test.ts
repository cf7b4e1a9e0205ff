import { describe, expect, test } from 'vitest';
import { mostTweaksOf } from '../../../src-core/build/records/stored-counters';
import { counterTagOf } from '../../../src-core/design/box/kept-counters';
import { TUNED_VALUE } from '../../../src-core/model/engine/messages';
import { benchOf, built, connect, letPass, problemsOf, tap, whileRunning } from '../../support/boxes';
import { watchCuts } from '../../support/eeprom';
import { keeper, keptByName, playedKeeper, startedWith } from '../../support/kept';
import { fallsAsleep } from '../../support/probes';
import { lcdText } from '../../support/reading';
import { onPress, says, set } from '../../support/rules';

const named = (count, counter) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`c${index}`, counter]));
const changesIn = (list) => list.filter((each, at) => each !== list[at - 1]);

describe('a kept counter', () => {
  test('outlasts a game, sleep and the power, and the others do not', () => {
    const bench = playedKeeper();
    expect(lcdText(bench)).toBe('2 9 -305');
    tap(bench, 'go', 60, 300);
    tap(bench, 'go', 60, 900);
    expect(lcdText(bench)).toBe('2 7 -305');
    expect(fallsAsleep(bench, 8000)).toBe(true);
    tap(bench, 'up', 60, 50);
    expect(startedWith(bench)).toBe('3 7 -305');
  });

  test('is the old number or the new after a cut at any write', () => {
    const bench = playedKeeper();
    const cuts = watchCuts(bench);
    tap(bench, 'down', 60, 150);
    tap(bench, 'up', 60, 150);
    expect(changesIn(cuts.map((cut) => startedWith(bench, cut)))).toEqual([
      '2 7 -305',
      '2 7 -605',
      '3 7 -605',
    ]);
  });

  test('is found by its name after an upload, and is gone for good with another box', () => {
    const { memory } = playedKeeper().chip.eeprom;
    const counters = {
      fresh: { kept: true, start: 4 },
      debt: { kept: true },
      plain: { kept: true },
      Visits: { kept: true },
    };
    const rules = [onPress('up', ...Object.keys(counters).map((name) => set(name, { add: 1 })))];
    expect(startedWith(benchOf(keeper({ counters, rules })), memory)).toBe('2 0 -305');

    const stranger = benchOf(keeper({ name: 'Another' }));
    expect(startedWith(stranger, memory)).toBe('0 7 -5');
    const withNone = benchOf(keeper({ name: 'Another', counters: undefined, rules: [], cues: {} }));
    startedWith(withNone, memory);
    for (const { chip } of [stranger, withNone])
      expect(startedWith(benchOf(keeper()), chip.eeprom.memory)).toBe('0 7 -5');
  });

  test('is read and set over the link, all or none', async () => {
    const bench = playedKeeper();
    const box = await connect(bench);
    expect(keptByName(box)).toEqual({ visits: 2, debt: -305 });
    tap(bench, 'up');
    await letPass(bench, 1100);
    expect(keptByName(box).visits).toBe(3);

    const values = (visits, debt) => [
      { tag: counterTagOf('visits'), value: visits },
      { tag: counterTagOf('debt'), value: debt },
    ];
    await expect(whileRunning(bench, box.setKeptValues(values(1, 30_001)))).rejects.toThrow(
      '-30000 to 30000',
    );
    await whileRunning(bench, box.refresh());
    expect(keptByName(box).visits).toBe(3);
    await whileRunning(bench, box.setKeptValues(values(99, -30_000)));
    await box.close();
    expect(startedWith(bench)).toBe('99 7 -30000');
  });

  test('links its code only where there is one', () => {
    const modules = (counters) =>
      built(keeper({ counters, rules: [], cues: {} }))
        .image.modules.map(({ name }) => name)
        .filter((name) => /(kept|owed)-counters|counter-store/.test(name))
        .sort();
    expect(modules(undefined)).toEqual([]);
    expect(modules({ a: {} })).toEqual(['rules/counter-store', 'rules/owed-counters']);
    expect(modules({ a: { kept: true } })).toContain('rules/kept-counters');
  });

  test('is refused where there are too many, or two would share a place', () => {
    const errors = (counters) =>
      problemsOf(keeper({ counters, rules: [], cues: {} }))
        .filter(({ severity }) => severity === 'error')
        .map(({ message }) => message);
    expect(errors(named(24, { kept: true }))).toEqual([]);
    expect(errors(named(25, { kept: true }))).toEqual([expect.stringContaining('can keep 24')]);
    const names = Array.from({ length: 3000 }, (_, index) => `n${index.toString(36)}x${index}`);
    const tags = names.map(counterTagOf);
    const shared = tags.find((tag, index) => tags.indexOf(tag) < index);
    const twins = names.filter((_, index) => tags[index] === shared);
    expect(errors(Object.fromEntries(twins.map((name) => [name, { kept: true }])))).toEqual([
      expect.stringContaining('Rename one'),
    ]);
  });
});

describe('beside the tweaks', () => {
  const waits = Array(33).fill({ do: 'wait', ms: 10 });
  const tweaksOf = (count) =>
    Array.from({ length: count }, (_, index) => ({ path: ['cues', 'reward', index, 'ms'], value: 20 }));
  const cues = { ...keeper().cues, reward: waits };

  test.each([
    [27, keeper().counters],
    [3, { ...named(29, {}), ...named(22, { kept: true }), ...keeper().counters }],
  ])('%i of them fit, and neither harms the other', async (most, counters) => {
    const bench = benchOf(keeper({ counters, cues }));
    expect(mostTweaksOf(bench.design)).toBe(most);
    const box = await connect(bench);
    await expect(whileRunning(bench, box.tune(tweaksOf(most + 1)))).rejects.toThrow(`at most ${most} tuned`);
    await whileRunning(bench, box.tune(tweaksOf(most)));
    const oneMore = TUNED_VALUE.write(
      box.contents.plan([...tweaksOf(1).map((each) => ({ ...each, value: 10 })), tweaksOf(33)[32]])[1],
    );
    await expect(whileRunning(bench, box.order('tune', oneMore))).rejects.toThrow('refused');
    await box.close();
    tap(bench, 'down', 60, 150);
    expect(fallsAsleep(bench, 8000)).toBe(true);
    expect(startedWith(bench)).toBe('0 7 -305');
    const again = await connect(bench);
    expect([again.contents.tweaks, again.keptValues.length]).toEqual([tweaksOf(most), most > 3 ? 2 : 24]);
  });
});

test('the numbers of counters and rules are tuned live, below zero too, and read back', async () => {
  const lowText = { do: 'if', value: 'debt', atMost: -9000, steps: says('Low {debt}', 5000) };
  const bench = benchOf(
    keeper({ rules: [onPress('down', set('debt', { add: 'plain' }), set('debt', { add: 1 }), lowText)] }),
  );
  const box = await connect(bench);
  const tweaks = [
    { path: ['counters', 'plain', 'start'], value: -30 },
    { path: ['rules', 0, 'steps', 1, 'add'], value: -1000 },
    { path: ['rules', 0, 'steps', 2, 'atMost'], value: -1035 },
  ];
  await whileRunning(bench, box.tune(tweaks));
  await expect(
    whileRunning(bench, box.tune([{ path: ['rules', 0, 'steps', 0, 'add'], value: 1 }])),
  ).rejects.toThrow('cannot be tuned');
  await box.close();
  expect(startedWith(bench)).toBe('0 -30 -5');
  tap(bench, 'down', 60, 200);
  expect(lcdText(bench)).toBe('Low -1035');
  expect((await connect(bench)).contents.tweaks).toEqual(tweaks);
});
