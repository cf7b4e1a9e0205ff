import { describe, expect, test } from 'vitest';
import { kindOfStage } from '../../../../src-core/catalog/puzzles/list';
import { levelAt } from '../../../../src-core/catalog/puzzles/memory/levels';
import { answer, watchLevel } from '../../../../src-core/catalog/puzzles/memory/player';
import { applyEdits } from '../../../../src-core/design/file/edit-text';
import { compile } from '../../../../src-core/run/compile';
import { Finder } from '../../../../src-core/run/finder/finder';
import { awaitPowerOn } from '../../../../src-core/run/finder/start-box';
import { differentStage } from '../../../../src-core/studio/twists/different-stage';
import { hiddenChord } from '../../../../src-core/studio/twists/hidden-chord';
import { hundredthFinder } from '../../../../src-core/studio/twists/hundredth-finder';
import { lateHint } from '../../../../src-core/studio/twists/late-hint';
import { tryTwist, TWISTS } from '../../../../src-core/studio/twists/shelf';
import { threeLives } from '../../../../src-core/studio/twists/three-lives';
import {
  benchAfter,
  benchOf,
  cutPower,
  example,
  EXAMPLE_NAMES,
  exampleText,
  tap,
} from '../../../support/boxes';
import { IS_THOROUGH } from '../../../support/effort';
import { buttons, leds, OPEN } from '../../../support/pieces';
import { bursts, isOpen, opensWithin, pulsesOn } from '../../../support/probes';
import { digitsShow, lcdSays, lcdText, readMorse } from '../../../support/reading';
import { winBox } from '../../../support/win-box';
import { blankBox, codeOn, twisted } from './twisted';

const LCD = { screen: { type: 'lcd' } };
const WAITING = [{ do: 'show', text: 'Waiting', ms: 1000 }];

/** The blank box as an owner might fill it. */
const codeBox = (stages, more = {}) =>
  blankBox(
    {
      ...buttons({ a: 'D3', b: 'D4', c: 'D5', d: 'D6', e: 'D7', f: 'D8' }),
      ...LCD,
      latch: { type: 'solenoid', pin: 'D9' },
    },
    { stages, startKey: 'button', cues: { waiting: WAITING, reward: [OPEN] }, ...more },
  );

const press = (bench, keys) => [...keys].forEach((key) => tap(bench, key));

function hold(bench, keys, ms) {
  keys.forEach((key) => bench.key(key).set(true));
  bench.run(ms);
  keys.forEach((key) => bench.key(key).set(false));
}

/** How many flashes each run of them has, with a long one as a dash. */
const countFlashes = (pulses) =>
  bursts(pulses, 1000).map(({ ms, waves }) => (waves === 1 && ms > 1500 ? '-' : waves));

/** A Simon box with two quick levels. */
const shortSimon = () =>
  example('simon', (file) => {
    file.stages[0].levels = [2, 3].map((length) => ({ length, showMs: 150, gapMs: 150 }));
    file.cues.powerOn = [];
  });

describe('three lives', () => {
  test.each(['inOrder', 'anyOrder', 'sideBySide'])(
    'are shared by stages %s, and the next game has three again',
    (stageOrder) => {
      const box = codeBox([codeOn('a', 'b'), codeOn('c', 'd')], { stageOrder });
      const bench = benchAfter(500, twisted(threeLives, box));
      const fail = (keys) => {
        press(bench, keys);
        expect(lcdSays(bench, /Lives|over/, 4000)).toBe(true);
        bench.run(100);
        const said = lcdText(bench);
        bench.run(3200);
        return [said, lcdText(bench)];
      };
      // Side by side, the finder chooses anew after a failure.
      const left = (lives, stage) => [
        `Lives left: ${lives}`,
        stageOrder === 'sideBySide' ? '' : `Stage ${stage}`,
      ];
      tap(bench, 'button');
      expect(fail('bb')).toEqual(left(2, 1));
      press(bench, 'ab');
      bench.run(1000);
      expect([fail('dd'), fail('dd')]).toEqual([left(1, 2), ['Game over', 'Waiting']]);

      tap(bench, 'button');
      expect([fail('bb'), fail('bb')]).toEqual([left(2, 1), left(1, 1)]);
      press(bench, 'ab');
      expect(opensWithin(bench, 1000)).toBe(false);
      press(bench, 'cd');
      expect(opensWithin(bench, 1000)).toBe(true);
    },
  );

  test('blink on a box with no screen, where the game goes on at the same level', () => {
    const bench = benchOf(twisted(threeLives, shortSimon()));
    const finder = new Finder(bench);
    const [stage] = bench.design.stages;
    awaitPowerOn(finder);
    finder.startGame();
    finder.sitThrough(stage.cues.intro);
    answer(stage, watchLevel(stage, levelAt(stage, 0), finder), finder);
    finder.sitThrough(stage.cues.levelWon);
    const [shown] = watchLevel(stage, levelAt(stage, 1), finder);
    answer(stage, [stage.signals.find((signal) => signal !== shown)], finder);

    const ready = pulsesOn(bench, 'D13');
    finder.sitThrough(stage.cues.failed.slice(0, 2));
    bench.run(2000);
    expect(countFlashes(ready)).toEqual([2]);
    answer(stage, watchLevel(stage, levelAt(stage, 1), finder), finder);
    expect(opensWithin(bench, 8000)).toBe(true);
  });

  test('give a stage of rules a fresh start each', () => {
    const bench = benchAfter(500, twisted(threeLives, example('nine-switches')));
    tap(bench, 'check', 60, 3500);
    for (let wrong = 0; wrong < 4; wrong++) tap(bench, 'check');
    expect(lcdSays(bench, 'Lives left: 2', 14_000)).toBe(true);
    expect(lcdSays(bench, 'Make 347, press / Tries left: 4', 4000)).toBe(true);
  });

  test('are all gone when the time is up', () => {
    const bench = benchAfter(
      500,
      twisted(threeLives, codeBox([codeOn('a', 'b')], { timeLimit: { ms: 5000 } })),
    );
    tap(bench, 'button');
    press(bench, 'bb');
    expect(lcdSays(bench, 'Lives left: 2', 4000)).toBe(true);
    expect(lcdSays(bench, 'Game over', 10_000)).toBe(true);
    expect(lcdSays(bench, 'Waiting', 4000)).toBe(true);
  });

  test('show on seven-segment digits', () => {
    const box = codeBox([codeOn('a', 'b', { text: '{entry}' })], { cues: { reward: [OPEN] } });
    box.parts.screen = { type: 'tm1638', dataPin: 'A0', clockPin: 'A1', strobePin: 'A2' };
    const bench = benchAfter(500, twisted(threeLives, box));
    tap(bench, 'button');
    press(bench, 'bb');
    expect(bench.runUntil(() => digitsShow(bench, 'screen', '2 LEFt'), 4000)).toBe(true);
  });
});

describe('a hint', () => {
  const minutesOf = (ms) => Math.round(ms / 6000) / 10;

  test('comes after two minutes and then each minute, to a finder whose tries keep ending the game', () => {
    const bench = benchAfter(500, twisted(lateHint, codeBox([codeOn('a', 'b')])));
    const hints = [];
    tap(bench, 'button');
    while (bench.ms < 185_000) {
      const wasHint = lcdText(bench) === 'Hint: / read the lid';
      bench.run(500);
      if (!wasHint && lcdText(bench) === 'Hint: / read the lid') hints.push(minutesOf(bench.ms));
      if (bench.ms < 100_000 && bench.ms % 20_000 < 500) {
        press(bench, 'bb');
        bench.run(3000);
        tap(bench, 'button');
      }
    }
    expect(hints).toEqual([2, 3]);
    press(bench, 'ab');
    expect(opensWithin(bench, 2000)).toBe(true);
  });

  test('comes in Morse on a lamp that the puzzle leaves dark', () => {
    const bench = benchOf(twisted(lateHint, example('wire-cut')));
    const status = pulsesOn(bench, 'D13');
    bench.run(135_000);
    expect([minutesOf(status[0].at), readMorse(status, 300)]).toEqual([2, 'LID']);
  });
});

describe('the bonus', () => {
  test('is for the hundredth finder alone, and the box still opens', () => {
    const box = codeBox([codeOn('a', 'b')], { cache: { findsBefore: 98 } });
    const bench = benchAfter(500, twisted(hundredthFinder, box));
    const finds = [99, 100, 101].map(() => {
      press(bench, ['button', 'a', 'b']);
      const isCheered = lcdSays(bench, /^Hooray/, 150);
      const hasOpened = opensWithin(bench, 5000);
      bench.run(8000);
      return [isCheered, hasOpened];
    });
    expect(finds).toEqual([
      [false, true],
      [true, true],
      [false, true],
    ]);
  });

  test('flashes the one lamp of a blank box', () => {
    const box = blankBox(leds({ lamp: 'D5' }), { cache: { findsBefore: 98 } });
    const bench = benchAfter(500, twisted(hundredthFinder, box));
    const flashes = pulsesOn(bench, 'D5');
    expect([99, 100, 101].map(() => (tap(bench, 'button', 60, 4000), flashes.length))).toEqual([0, 15, 15]);
  });
});

describe('a different stage', () => {
  const CODES = { 'Stage 1': 'ab', 'Stage 2': 'cd', 'Stage 3': 'ef' };

  test.each(['inOrder', 'anyOrder', 'sideBySide'])(
    'comes with each find, and not with a failure or a power cut, from %s',
    (stageOrder) => {
      const box = codeBox(
        Object.values(CODES).map(([first, second]) => codeOn(first, second)),
        { stageOrder },
      );
      const bench = benchAfter(500, twisted(differentStage, box));
      const begin = () => (tap(bench, 'button', 60, 200), lcdText(bench));
      const played = [1, 2, 3, 4].map(() => {
        const stage = begin();
        press(bench, CODES[stage][1].repeat(2));
        expect(opensWithin(bench, 3000)).toBe(false);
        cutPower(bench, 1000);
        expect(begin()).toBe(stage);
        press(bench, CODES[stage]);
        expect(opensWithin(bench, 3000)).toBe(true);
        bench.run(7000);
        return stage;
      });
      expect(played).toEqual(['Stage 1', 'Stage 2', 'Stage 3', 'Stage 1']);
    },
  );
});

test('a different stage comes with each find on a board that is too full for a rule', () => {
  const box = twisted(differentStage, example('three-puzzles'));
  expect(box.rules).toBeUndefined();
  const bench = benchOf(box);
  const finder = new Finder(bench);
  for (const [index, words] of ['Shave and a', 'TFTC is a', 'First cache in'].entries()) {
    bench.run(1000);
    tap(bench, 'pad.#', 60, 300);
    expect(lcdText(bench)).toContain(words);
    const stage = bench.design.stages[index];
    kindOfStage(stage).play(stage, finder);
    expect(lcdSays(bench, /56\.031/, 3000)).toBe(true);
    bench.run(12_000);
    cutPower(bench, 0);
  }
});

describe('the hidden chord', () => {
  test('shows the finds and games on a screen, and one of its keys alone does not', () => {
    const bench = benchAfter(
      500,
      twisted(hiddenChord, codeBox([codeOn('a', 'b')], { cache: { findsBefore: 40 } })),
    );
    press(bench, ['button', 'b', 'b']);
    bench.run(4000);
    press(bench, ['button', 'a', 'b']);
    expect(opensWithin(bench, 1000)).toBe(true);
    bench.run(7000);
    hold(bench, ['c'], 3300);
    bench.run(100);
    expect(lcdText(bench)).toBe('Waiting');
    hold(bench, ['c', 'f'], 3300);
    expect([lcdText(bench), isOpen(bench)]).toEqual(['Finds: 41 / Games: 2', false]);
  });

  test('blinks them to the end, although its keys have started a game', () => {
    const bench = benchAfter(500, twisted(hiddenChord, { ...shortSimon(), cache: { findsBefore: 27 } }));
    hold(bench, ['top', 'right'], 2900);
    const ready = pulsesOn(bench, 'D13');
    hold(bench, ['top', 'right'], 500);
    bench.run(25_000);
    expect(countFlashes(ready)).toEqual([2, 7, '-', 1]);
  });

  test('is one long press on a blank box with a lamp', () => {
    const bench = benchAfter(500, twisted(hiddenChord, blankBox(leds({ lamp: 'D5' }))));
    const lamp = pulsesOn(bench, 'D5');
    tap(bench, 'button', 5000, 500);
    tap(bench, 'button', 8300, 12_000);
    expect(countFlashes(lamp)).toEqual([2, '-', 2]);
  });
});

test.each(IS_THOROUGH ? EXAMPLE_NAMES : ['ring-matrix', 'quiz', 'three-puzzles', 'rock-paper-scissors'])(
  'no twist gives %s a problem',
  (name) => {
    for (const twist of TWISTS) {
      const { edits = [] } = tryTwist(twist, exampleText(name));
      expect(compile(applyEdits(exampleText(name), edits)).problems, twist.name).toEqual([]);
    }
  },
);

test.each([
  ['simon', shortSimon()],
  ...['keypad-code', 'morse-key', 'secret-knock', 'wire-cut'].map((name) => [name, example(name)]),
])('%s is still won with every twist that it can take', (_name, file) => {
  const takes = (box, twist) => 'edits' in tryTwist(twist, JSON.stringify(box));
  const all = TWISTS.reduce((box, twist) => (takes(box, twist) ? twisted(twist, box) : box), file);
  expect(all.counters).toHaveProperty('lives');
  const bench = benchOf(all);
  winBox(new Finder(bench));
  expect(opensWithin(bench, 8000)).toBe(true);
});
