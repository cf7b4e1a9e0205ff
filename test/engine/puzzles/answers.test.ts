import { describe, expect, test } from 'vitest';
import { enterCode } from '../../../src-core/catalog/puzzles/code/player';
import { knockRhythm } from '../../../src-core/catalog/puzzles/knock/knock';
import { keyMorse } from '../../../src-core/catalog/puzzles/morse-entry/morse-entry';
import { Finder } from '../../../src-core/run/finder/finder';
import { benchOf } from '../../support/boxes';
import { buttons, leds, lit } from '../../support/pieces';
import { lcdSays } from '../../support/reading';

const keys = ['a', 'b', 'c'];

/** Plays one stage, and tells how it stands afterwards. */
function outcomeOf(stage, play, prepare = (bench) => void bench) {
  const bench = benchOf({
    parts: {
      ...buttons({ a: 'D2', b: 'D3', c: 'D4', d: 'D5' }),
      ...leds({ won: 'D6', lost: 'D7' }),
      lead: { type: 'jumper', pin: 'D8', otherPin: 'D9' },
      knob: { type: 'potentiometer', pin: 'A0' },
      eye: { type: 'sensor', pin: 'A1', onFrom: 700 },
      screen: { type: 'lcd' },
    },
    stages: [{ ...stage, cues: { failed: lit('lost'), ...stage.cues } }],
    cues: { reward: lit('won') },
  });
  prepare(bench);
  bench.run(300);
  play(bench.design.stages[0], new Finder(bench, { holdMs: 70, restMs: 80, bounceMs: 3 }), bench);
  bench.run(50);
  return ['won', 'lost'].find((name) => bench.lamp(name).level > 0) ?? 'playing';
}

describe('a code', () => {
  test.each([
    [{ answers: ['12', '3331'] }, '12', 'won'],
    [{ answers: ['12', '3331'] }, '3331', 'won'],
    [{ answers: ['12', '3331'] }, '333', 'playing'],
    [{ answers: ['12', '3331'] }, '3312', 'lost'],
    [{ answers: ['12'], enterKey: 'd' }, '123', 'lost'],
    [{ answers: ['123'], rolling: true }, `${'3'.repeat(25)}1123`, 'won'],
    [{ answers: ['123'], rolling: true }, '12132', 'playing'],
    [{ answers: ['1 (32) 1'] }, '1(23)1', 'won'],
    [{ answers: ['1(23)1'] }, '123', 'lost'],
    [{ answers: ['12'] }, '1(23)', 'lost'],
    [{ answers: ['12'], mistakesAllowed: 1 }, '1112', 'won'],
    [{ keys: [], dial: 'knob', symbols: 'nesw', answers: ['WWN'], restMs: 300 }, 'WWN', 'won'],
  ])('with %o, "%s" is %s', (options, typed, outcome) => {
    expect(
      outcomeOf({ puzzle: 'code', keys, ...options }, (stage, finder) => enterCode(stage, typed, finder)),
    ).toBe(outcome);
  });

  test('is wiped by the clear key', () => {
    const play = (stage, finder) => {
      enterCode(stage, '3', finder);
      finder.press('d');
      enterCode(stage, '12', finder);
    };
    expect(outcomeOf({ puzzle: 'code', keys, answers: ['12'], clearKey: 'd' }, play)).toBe('won');
  });

  test.each([
    ['2211', '0 3'],
    ['1333', '2 0'],
    ['1132', '2 2'],
  ])('gives Mastermind feedback on %s for 1123', (guess, feedback) => {
    const mistake = [{ do: 'show', text: '{rightPlace} {rightSymbol}', ms: 2000 }];
    outcomeOf(
      { puzzle: 'code', keys, answers: ['1123'], mistakesAllowed: 'any', cues: { mistake } },
      (stage, finder, bench) => {
        enterCode(stage, guess, finder);
        expect(lcdSays(bench, feedback)).toBe(true);
      },
    );
  });
});

describe('a pattern', () => {
  const rise = {
    puzzle: 'pattern',
    keys: [{ key: 'a' }],
    dials: [{ dial: 'eye', measured: 'rise', from: 100 }],
    holdMs: 500,
  };

  test.each([50, 450, 850])(
    'measured from the start is won by a torch in daylight of %i, and not without',
    (daylight) => {
      const shine = (by) => (_stage, finder, bench) => {
        finder.setKey('a', true);
        finder.turn('eye', daylight + by);
        bench.run(600);
      };
      const outcomes = [120, 80].map((by) =>
        outcomeOf(rise, shine(by), (bench) => bench.dial('eye').set(daylight)),
      );
      expect(outcomes).toEqual(['won', 'playing']);
    },
  );

  test('that is right at power-up must be undone first', () => {
    const stage = {
      puzzle: 'pattern',
      keys: [{ key: 'lead' }],
      dials: [{ dial: 'knob', from: 400, to: 600 }],
      holdMs: 200,
    };
    const prepare = (bench) => (bench.key('lead').set(true), bench.dial('knob').set(500));
    expect(outcomeOf(stage, (_stage, _finder, bench) => bench.run(3000), prepare)).toBe('playing');
    const again = (_stage, finder, bench) =>
      [900, 500].forEach((value) => (finder.turn('knob', value), bench.run(600)));
    expect(outcomeOf(stage, again, prepare)).toBe('won');
  });
});

test.each([
  [[300, 150, 150, 600], 'won'],
  [[600, 300, 300, 1200], 'won'],
  [[350, 130, 190, 560], 'won'],
  [[150, 300, 150, 600], 'lost'],
  [[300, 150, 150], 'lost'],
  [[300, 150, 150, 600, 300], 'lost'],
  [[], 'playing'],
])('knocking %o for 400, 200, 200, 800 is %s', (gaps, outcome) => {
  const stage = { puzzle: 'knock', key: 'a', gapsMs: [400, 200, 200, 800] };
  expect(outcomeOf(stage, (parsed, finder) => knockRhythm(parsed, gaps, finder))).toBe(outcome);
});

test.each([
  ['a', 'GC', 60, 'won'],
  ['a', 'GC', 500, 'won'],
  ['eye', 'GC', 250, 'won'],
  ['a', 'GK', 100, 'lost'],
  ['a', 'GY', 100, 'lost'],
  ['a', 'GCE', 100, 'lost'],
])('on %s, keying %s for GC with dots of %i ms is %s', (key, sent, dotMs, outcome) => {
  const stage = { puzzle: 'morseEntry', key, answer: 'gc', quietMs: 2000 };
  expect(outcomeOf(stage, (parsed, finder) => keyMorse(parsed, sent, dotMs, finder))).toBe(outcome);
});

test.each([
  ['Fuß!', 'FUSS!'],
  ['Tür_1', 'TÜR_1'],
])('the word %s is keyed as %s', (answer, sent) => {
  const stage = { puzzle: 'morseEntry', key: 'a', answer, quietMs: 2000 };
  expect(outcomeOf(stage, (parsed, finder) => keyMorse(parsed, sent, 100, finder))).toBe('won');
});

test.each([
  ['c', 'playing'],
  ['a c', 'playing'],
  ['a . b . c', 'won'],
  ['a . b . b', 'lost'],
])('a buzz wire touched as "%s" is %s', (moves, outcome) => {
  const stage = {
    puzzle: 'buzzWire',
    startKey: 'a',
    wireKey: 'b',
    finishKey: 'c',
    leastMs: 1000,
    mistakesAllowed: 1,
  };
  const play = (_stage, finder, bench) =>
    moves.split(' ').forEach((move) => (move === '.' ? bench.run(600) : finder.press(move)));
  expect(outcomeOf(stage, play)).toBe(outcome);
});
