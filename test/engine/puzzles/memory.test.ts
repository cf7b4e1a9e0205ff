import { describe, expect, test } from 'vitest';
import { answer, watchLevel } from '../../../src-core/catalog/puzzles/memory/player';
import { Finder } from '../../../src-core/run/finder/finder';
import { awaitPowerOn } from '../../../src-core/run/finder/start-box';
import { benchOf, example } from '../../support/boxes';
import { OPEN } from '../../support/pieces';
import { expectTimes, lengthsOf, opensWithin, pulsesOn } from '../../support/probes';
import { winBox } from '../../support/win-box';

const levelsOf = (...lengths) => lengths.map((length) => ({ length, showMs: 60, gapMs: 60 }));

/** Simon, quick, with the ready lamp lit only by a failure. */
function quickSimon(stageChanges = {}, change = (file) => void file) {
  return example('simon', (file) => {
    file.cues = { reward: [OPEN] };
    const cues = { failed: [{ do: 'show', lamps: ['ready'], ms: 100, gapMs: 100 }] };
    Object.assign(file.stages[0], { levels: levelsOf(3, 4), cues }, stageChanges);
    change(file);
  });
}

function begin(file) {
  const bench = benchOf(file);
  const finder = new Finder(bench);
  const [stage] = bench.design.stages;
  const failures = pulsesOn(bench, 'D13');
  awaitPowerOn(finder);
  finder.startGame();
  finder.sitThrough(stage.cues.intro);
  const watch = (level) => watchLevel(stage, stage.levels[level], finder);
  const win = (signals) => {
    answer(stage, signals, finder);
    finder.sitThrough(stage.cues.levelWon);
  };
  return { bench, finder, stage, failures, watch, win };
}

const opens = (bench) => opensWithin(bench, 1000);
const spelled = (signals) => signals.map(({ key }) => key[0]).join('');

describe('sequences', () => {
  test('differ at every power-up, with no key and no analog noise to go by', () => {
    const bench = benchOf(quickSimon({ levels: levelsOf(16) }, (file) => delete file.startKey));
    const [stage] = bench.design.stages;
    const finder = new Finder(bench);
    // Many more with nobody at the keys would be a reset loop, in which the box waits for a press.
    const dealt = Array.from({ length: 12 }, () => {
      bench.chip.reset('power');
      awaitPowerOn(finder);
      finder.sitThrough(stage.cues.intro);
      return spelled(watchLevel(stage, stage.levels[0], finder));
    });

    expect(new Set(dealt).size).toBe(12);
    for (const letter of 'tlbr') expect(dealt.join('').split(letter).length - 1).toBeGreaterThan(28);
    expect(dealt.some((sequence) => /(.)\1/.test(sequence))).toBe(true);
  });

  test.each([
    ['growing', true],
    ['fresh', false],
  ])('a %s one starts like the last: %s', (sequence, isKept) => {
    const { watch, win } = begin(quickSimon({ sequence, levels: levelsOf(10, 11) }));
    const first = watch(0);
    win(first);
    expect(spelled(watch(1)).startsWith(spelled(first))).toBe(isKept);
  });
});

describe('presses', () => {
  test('during the showing count for nothing', () => {
    const { bench, watch, win, failures } = begin(quickSimon());
    for (const key of ['top', 'left']) {
      bench.chip.after(100, () => bench.key(key).set(true));
      bench.chip.after(150, () => bench.key(key).set(false));
    }
    win(watch(0));
    expect(watch(1)).toHaveLength(4);
    expect(failures).toEqual([]);
  });

  test('a key held since before the turn is no press, nor is letting it go', () => {
    const { bench, watch, win, failures } = begin(quickSimon());
    for (const key of ['top', 'left', 'bottom', 'right'])
      bench.chip.after(100, () => bench.key(key).set(true));
    const sequence = watch(0);
    bench.run(500);
    for (const key of ['top', 'left', 'bottom', 'right']) bench.key(key).set(false, 5);
    bench.run(200);
    win(sequence);
    win(watch(1));
    expect(failures).toEqual([]);
    expect(opens(bench)).toBe(true);
  });

  test('a stuck key that is no signal does not stand in the way', () => {
    const bench = benchOf(quickSimon({}, (file) => (file.parts.stuck = { type: 'button', pin: 'A0' })));
    bench.key('stuck').set(true);
    winBox(new Finder(bench));
    expect(opens(bench)).toBe(true);
  });

  test('the next key may go down before the last is up', () => {
    const { bench, watch, failures } = begin(quickSimon({ levels: levelsOf(12) }));
    let held;
    for (const { key } of watch(0)) {
      if (key === held) bench.key(key).set(false);
      bench.run(60);
      bench.key(key).set(true);
      bench.run(60);
      if (held && held !== key) bench.key(held).set(false);
      held = key;
    }
    expect(opens(bench)).toBe(true);
    expect(failures).toEqual([]);
  });

  test('each one restarts the time limit', () => {
    const { bench, finder, watch, failures } = begin(quickSimon({ pressTimeoutMs: 1000 }));
    for (const { key } of watch(0).slice(0, 2)) {
      bench.run(900);
      finder.press(key);
    }
    const pressedAt = bench.ms;
    bench.run(1500);
    expect(Math.abs(failures[0].at - pressedAt - 1000)).toBeLessThan(6);
  });

  test('may take any time where there is no limit', () => {
    const { bench, watch, win } = begin(quickSimon({ pressTimeoutMs: 'never', levels: levelsOf(3) }));
    const sequence = watch(0);
    bench.run(50_000);
    win(sequence);
    expect(opens(bench)).toBe(true);
  });
});

test.each([
  ['startOver', 0],
  ['retryStage', 3],
  ['retryLevel', 4],
])('after a failure in level 2, "%s" shows %i signals', (afterFailure, flashes) => {
  const { bench, watch, win, failures } = begin(quickSimon({ afterFailure }));
  win(watch(0));
  watch(1);
  bench.runUntil(() => failures.length > 0, 4000);
  const lamps = ['D8', 'D9', 'D10', 'D11'].map((pin) => pulsesOn(bench, pin));
  bench.run(2000);
  expect(lamps.flat()).toHaveLength(flashes);
});

test('without repeats no signal follows itself, and the others are all likely', () => {
  const { watch } = begin(
    quickSimon({ allowsRepeats: false, levels: [{ length: 150, showMs: 50, gapMs: 0 }] }),
  );
  const sequence = spelled(watch(0));
  expect(sequence).not.toMatch(/(.)\1/);
  expect(new Set(Array.from({ length: 149 }, (_, at) => sequence.slice(at, at + 2))).size).toBe(12);
});

test('a fixed sequence is shown from its start in each level', () => {
  const fixedKeys = ['left', 'left', 'top', 'right', 'bottom'];
  const { bench, watch, win } = begin(quickSimon({ sequence: 'fixed', fixedKeys }));
  for (const [level, wanted] of ['llt', 'lltr'].entries()) {
    const sequence = watch(level);
    expect(spelled(sequence)).toBe(wanted);
    win(sequence);
  }
  expect(opens(bench)).toBe(true);
});

test('a rule grows and quickens down to its floor, and ends at its last round', () => {
  const rule = { rounds: 3, firstLength: 2, lengthStep: 2, showMs: 200, showStepMs: 70, leastShowMs: 80 };
  const bench = benchOf(quickSimon({ levels: undefined, rule, echoMs: 40 }));
  const lamps = ['D8', 'D9', 'D10', 'D11'].map((pin) => pulsesOn(bench, pin));
  winBox(new Finder(bench));
  const flashes = lamps
    .flat()
    .filter(({ ms }) => ms > 60)
    .sort((a, b) => a.at - b.at);
  expectTimes(lengthsOf(flashes), [200, 200, 130, 130, 130, 130, 80, 80, 80, 80, 80, 80]);
  expect(opens(bench)).toBe(true);
});

test('eight signals play on the keys and LEDs of a module', () => {
  const signals = [1, 2, 3, 4, 5, 6, 7, 8].map((n) => ({ key: `panel.key${n}`, lamp: `panel.led${n}` }));
  const panel = { type: 'tm1638', dataPin: 'A0', clockPin: 'A1', strobePin: 'A2' };
  const bench = benchOf(quickSimon({ signals, levels: levelsOf(20) }, (file) => (file.parts.panel = panel)));
  winBox(new Finder(bench, { holdMs: 40, restMs: 85, bounceMs: 5 }));
  expect(opens(bench)).toBe(true);
});

test('signals that only sound can be played by ear', () => {
  const bench = benchOf(
    quickSimon({ levels: [{ length: 6 }] }, (file) =>
      file.stages[0].signals.forEach((signal) => delete signal.lamp),
    ),
  );
  winBox(new Finder(bench));
  expect(opens(bench)).toBe(true);
});

test('stages are played in order, and only the last one opens the lock', () => {
  const { bench, finder, watch, win } = begin(
    quickSimon({ levels: levelsOf(3) }, (file) =>
      file.stages.push({ ...file.stages[0], levels: levelsOf(5) }),
    ),
  );
  const servo = pulsesOn(bench, 'D3');
  win(watch(0));
  const [, second] = bench.design.stages;
  const sequence = watchLevel(second, second.levels[0], finder);
  expect(servo.filter(({ ms }) => ms > 1.6)).toEqual([]);
  win(sequence);
  expect(opens(bench)).toBe(true);
});
