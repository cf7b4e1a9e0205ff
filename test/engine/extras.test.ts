import { describe, expect, test } from 'vitest';
import { enterCode } from '../../src-core/catalog/puzzles/code/player';
import { knockRhythm } from '../../src-core/catalog/puzzles/knock/knock';
import { hitTarget } from '../../src-core/catalog/puzzles/reaction/reaction';
import { Finder } from '../../src-core/run/finder/finder';
import { decodeLog } from '../../src-core/run/link/play-log';
import { benchOf, connect, example, tap, whileRunning } from '../support/boxes';
import { buttons, leds, OPEN } from '../support/pieces';
import { expectTimes, isOpen, opensWithin, pulsesOn } from '../support/probes';
import { lcdSays, lcdText } from '../support/reading';
import { winBox } from '../support/win-box';

/** A winner's lock moves once the win has been saved. */
const opens = (bench) => opensWithin(bench, 200);

function begin(name, change?) {
  const bench = benchOf(example(name, change));
  const finder = new Finder(bench, { holdMs: 60, restMs: 60, bounceMs: 0 });
  const [stage] = bench.design.stages;
  const cutPower = () => {
    bench.chip.reset('power');
    bench.run(400);
  };
  bench.run(400);
  return { bench, finder, stage, cutPower, type: (code) => enterCode(stage, code, finder) };
}

describe('a time limit', () => {
  const limited = (timeLimit, where) => (file) => {
    Object.assign(file.stages[0], {
      mistakesAllowed: 'any',
      text: '{timeLeft} {mistakes}',
      afterFailure: 'retryStage',
    });
    (where === 'box' ? file : file.stages[0]).timeLimit = timeLimit;
    delete file.lockOut;
  };

  test.each([
    ['stage', {}, 6000],
    ['box', { mistakeCostsMs: 2000 }, 4000],
    ['stage', { mistakeSpeedsPercent: 100 }, 1000 + 5000 / 2],
  ])('of 6 s on the %s with %o, and one mistake after a second, ends at %i ms', (where, penalty, endMs) => {
    const { bench, type } = begin('keypad-code', limited({ ms: 6000, ...penalty }, where));
    expect(lcdText(bench)).toBe('0:06 0');
    bench.run(500);
    type('1');
    expect(lcdSays(bench, /^0:0\d 1$/)).toBe(true);
    expect(lcdSays(bench, 'Wrong code', 6000)).toBe(true);
    expectTimes([bench.ms], [endMs + 60], 60);
  });
});

describe('failures', () => {
  const quick = (file) => (file.lockOut.ms = 4000);
  const fail = ({ type, bench }, times) => {
    for (let failure = 0; failure < times; failure++) {
      lcdSays(bench, 'Code, then #', 5000);
      type('1');
    }
  };

  test('bring a hint from the third on, also across a power cut', () => {
    const box = begin('keypad-code');
    fail(box, 2);
    expect(lcdSays(box.bench, /^Hint/, 2000)).toBe(false);
    box.cutPower();
    fail(box, 1);
    expect(lcdSays(box.bench, 'Hint: the year / on the bridge', 2000)).toBe(true);
  });

  test('lock the box out, even against the right code, and cutting the power only starts the wait again', () => {
    const box = begin('keypad-code', quick);
    fail(box, 5);
    box.bench.run(100);
    box.cutPower();
    expect(lcdText(box.bench)).toBe('Locked for 0:04');
    box.type('1871');
    expect(lcdSays(box.bench, 'Locked for 0:01', 3000)).toBe(true);
    expect(isOpen(box.bench)).toBe(false);

    expect(lcdSays(box.bench, 'Code, then #', 1500)).toBe(true);
    box.type('1871');
    expect(isOpen(box.bench)).toBe(true);
  });

  test('count toward a lock-out even while the stage forgives them', () => {
    const box = begin('keypad-code', (file) => (file.stages[0].mistakesAllowed = 3));
    for (const guesses of [3, 2]) {
      fail(box, guesses);
      box.bench.run(100);
      box.cutPower();
    }
    expect(lcdText(box.bench)).toMatch(/^Locked/);
  });

  test('make a game shorter and slower until it is won', () => {
    const { bench, finder, stage } = begin('quick-hands', (file) => {
      Object.assign(file.stages[0], {
        hits: 3,
        withinMs: 400,
        fasterMs: 0,
        pauseMs: 100,
        randomPauseMs: 0,
        mistakesAllowed: 0,
        cues: {},
      });
      file.stages[0].easier = { afterFailures: 2, moreTimePercent: 100, fewerLevels: 2 };
      file.cues.reward = [OPEN];
      file.parts.latch = { type: 'servo', pin: 'D9', openMs: 1000 };
    });
    const results = [0, 1, 2, 3].map(() => {
      finder.startGame();
      hitTarget(stage, finder, 450);
      const isWon = opensWithin(bench, 500);
      bench.run(1500);
      return isWon;
    });
    expect(results).toEqual([false, false, true, false]);
  });

  test('allows more mistakes', () => {
    const bench = benchOf({
      parts: { ...buttons({ a: 'D2', b: 'D3' }), lost: { type: 'led', pin: 'D4' } },
      stages: [
        {
          puzzle: 'code',
          keys: ['a', 'b'],
          answers: ['2'],
          mistakesAllowed: 1,
          easier: { afterFailures: 1, moreMistakes: 2 },
          cues: { failed: [{ do: 'show', lamps: ['lost'], ms: 50 }] },
        },
      ],
    });
    const losses = pulsesOn(bench, 'D4');
    bench.run(400);
    const lossesSoFar = Array.from({ length: 6 }, () => {
      tap(bench, 'a');
      bench.run(1000);
      return losses.length;
    });
    expect(lossesSoFar).toEqual([0, 1, 1, 1, 1, 2]);
  });
});

test('a step can wait for minutes, or for a key', () => {
  const hint = (condition, lamp) => ({
    do: 'if',
    ...condition,
    steps: [{ do: 'show', lamps: [lamp], ms: 100 }],
  });
  const bench = benchOf({
    parts: {
      go: { type: 'switch', pin: 'D2' },
      ...leds({ late: 'D3', on: 'D4' }),
      start: { type: 'button', pin: 'D5' },
    },
    startKey: 'start',
    cues: {
      waiting: [
        hint({ value: 'minutes', atLeast: 1 }, 'late'),
        hint({ key: 'go' }, 'on'),
        { do: 'wait', ms: 500 },
      ],
    },
  });
  const [late, on] = ['D3', 'D4'].map((pin) => pulsesOn(bench, pin));
  bench.chip.after(30_000, () => bench.key('go').set(true));
  bench.run(61_000);
  expectTimes([on[0].at, late[0].at], [30_300, 60_300], 350);
});

describe("the owner's way in", () => {
  test('opens a box that is locked out, shows the counts, and counts no find', async () => {
    const { bench, type } = begin('keypad-code', (file) => {
      file.lockOut.afterFailures = 1;
      file.cache = { findsBefore: 40 };
    });
    type('1871');
    expect(lcdSays(bench, 'You are finder / number 41', 2000)).toBe(true);
    lcdSays(bench, 'Code, then #', 7000);
    type('1');
    expect(lcdSays(bench, /^Locked/, 2000)).toBe(true);

    tap(bench, 'hidden', 1000, 600);
    expect([isOpen(bench), lcdSays(bench, '41 finds / 2 games')]).toEqual([true, true]);
    expect(lcdSays(bench, 'Code, then #', 6000)).toBe(true);
    expect(decodeLog(await whileRunning(bench, (await connect(bench)).readLog()))).toMatchObject({
      games: 2,
      wins: 1,
    });
  });

  test('can be a secret sequence on the keys of the game', () => {
    const { bench } = begin(
      'keypad-code',
      (file) => (file.owner = { keys: [...'**00*'].map((key) => `pad.${key}`) }),
    );
    for (const key of '*0*00*5') tap(bench, `pad.${key}`);
    expect(isOpen(bench)).toBe(false);
    for (const key of '**00*') tap(bench, `pad.${key}`);
    expect(isOpen(bench)).toBe(true);
  });

  test('sets a new code, which outlasts a power cut and comes back with the design', async () => {
    const { bench, type, cutPower } = begin('keypad-code');
    tap(bench, 'hidden', 1000, 600);
    tap(bench, 'pad.*');
    type('90210');
    expect(lcdSays(bench, 'New code saved')).toBe(true);
    bench.run(200);
    cutPower();
    type('1871');
    expect([isOpen(bench), lcdSays(bench, 'Code, then #', 2000)]).toEqual([false, true]);
    type('90210');
    expect(opens(bench)).toBe(true);
    expect((await connect(bench)).design.stages[0].answers).toEqual(['90210']);
  });

  test('gives up teaching that the owner walks away from', () => {
    const { bench, type } = begin('keypad-code', (file) => (file.sleepAfterMs = 'never'));
    tap(bench, 'hidden', 1000, 600);
    tap(bench, 'pad.*', 60, 46_000);
    type('555');
    expect(lcdSays(bench, 'Wrong code')).toBe(true);
  });

  test('teaches a rhythm, and the design that comes back takes that rhythm too', async () => {
    const { bench, finder, stage } = begin('secret-knock');
    const rhythm = [250, 250, 750, 500];
    for (const restMs of [1000, 900]) tap(bench, 'hidden', 1000, restMs);
    knockRhythm(stage, rhythm, finder);
    bench.run(5000);
    knockRhythm(
      stage,
      rhythm.map((ms) => 1.4 * ms),
      finder,
    );
    expect(opensWithin(bench, 500)).toBe(true);

    const pulled = benchOf((await connect(bench)).design);
    pulled.run(100);
    knockRhythm(stage, rhythm, new Finder(pulled));
    expect(opensWithin(pulled, 500)).toBe(true);
  });
});

describe('the battery', () => {
  test.each([
    [65, 5],
    [75, 0],
  ])('at %i tenths of a volt blinks the low-battery cue %i times', (tenths, times) => {
    const bench = benchOf(example('shine-a-light'));
    bench.dial('battery').set(tenths);
    const red = pulsesOn(bench, 'D5');
    bench.run(3000);
    expect(red).toHaveLength(times);
  });

  test('is let go by the latch in place of sleep, once the lock has closed', () => {
    const bench = benchOf(
      example('shine-a-light', (file) => {
        file.sleepAfterMs = 5000;
        file.parts.latch = { type: 'servo', pin: 'D9' };
      }),
    );
    winBox(new Finder(bench));
    expect(bench.runUntil(() => !bench.part('power').isOn, 15_000)).toBe(true);
    expect(bench.part('latch').lock).toMatchObject({ isOpen: false, isDriven: false });
  });
});

test('a magnet lock holds through sleep, opens until a key, and lets go without power', () => {
  const bench = benchOf({
    parts: { go: { type: 'button', pin: 'D2' }, latch: { type: 'magnet', pin: 'D3', openMs: 'untilPress' } },
    startKey: 'go',
    cues: { reward: [OPEN] },
    sleepAfterMs: 5000,
  });
  const states = [isOpen(bench)];
  bench.run(6000);
  states.push(isOpen(bench), bench.chip.isPoweredDown);
  for (const restMs of [8000, 100]) {
    tap(bench, 'go', 60, restMs);
    states.push(isOpen(bench));
  }
  expect(states).toEqual([true, false, true, true, false]);
});

test('a verdict that comes after a long quiet is still given, with its whole reward', () => {
  const { bench, finder, stage } = begin('secret-knock', (file) => {
    file.sleepAfterMs = 5000;
    file.stages[0].quietMs = 6000;
    file.cues.reward.unshift({ do: 'wait', ms: 6000 });
  });
  knockRhythm(stage, stage.gapsMs, finder);
  expect(opensWithin(bench, 7000)).toBe(true);
});

test('where stages go in any order, the first key of a code chooses it and counts', () => {
  const { bench, type } = begin('keypad-code', (file) => (file.stageOrder = 'anyOrder'));
  type('1871');
  expect(opens(bench)).toBe(true);
});
