import { describe, expect, test } from 'vitest';
import { PRESS_MS } from '../../../src-core/model/playing/finder';
import { built, problemsOf, tap } from '../../support/boxes';
import { buttons } from '../../support/pieces';
import { expectTimes } from '../../support/probes';
import { isLit, onPress, ownStage, ruleBox, says, shown, startRuleBox, WIN } from '../../support/rules';

const change = (fields) => ({ do: 'timeLimit', ...fields });
const CLOCK = { background: says('{timeLeft}') };

/** Key a runs the first steps, and b the second. */
const limited = ([onA, onB = []], { stage, box, ...more }) => ({
  ...more,
  timeLimit: box,
  stages: [
    ownStage([onPress('a', onA), onPress('b', onB), onPress('c', WIN)], { timeLimit: stage, cues: CLOCK }),
  ],
});

/** The times in these tests count from when this key has started the game. */
const START_MS = 500;

function start(file) {
  const bench = startRuleBox({ ...file, parts: buttons({ go: 'D10' }), startKey: 'go' });
  pressAt(bench, 'go', 0);
  return bench;
}

function pressAt(bench, key, ms) {
  bench.run(START_MS + ms - PRESS_MS - bench.ms);
  tap(bench, key);
}

function expectEndAt(bench, ms) {
  bench.runUntil(() => isLit(bench, 'red'), 6000);
  expectTimes([bench.ms - START_MS], [ms], 40);
}

const TWO_S = { ms: 2000 };

test.each([
  ['adds time', [change({ addSeconds: 1 })], { stage: TWO_S }, 3000],
  ['takes it off', [change({ addSeconds: -1 })], { box: { ms: 3000 } }, 2000],
  ['adds a value', [change({ addSeconds: 'n' })], { stage: TWO_S, counters: { n: { start: 1 } } }, 3000],
  ['doubles its speed', [change({ speedPercent: 200 })], { stage: TWO_S }, 1250],
  ['and sets it back', [change({ speedPercent: 200 }), change({ speedPercent: 100 })], { box: TWO_S }, 1500],
  ['pauses it', [change({ paused: true }), change({ paused: false })], { stage: TWO_S }, 2500],
  ['keeps its speed', [change({ speedPercent: 200 }), change({ addSeconds: 1 })], { stage: TWO_S }, 1750],
  ["means the stage's", [change({ addSeconds: 5 })], { stage: TWO_S, box: { ms: 3000 } }, 3000],
  ["or the box's", [change({ addSeconds: 5, of: 'box' })], { stage: { ms: 3000 }, box: TWO_S }, 3000],
])('a step %s', (_, steps, limits, endMs) => {
  const bench = start(limited(steps, limits));
  pressAt(bench, 'a', 500);
  if (steps.length > 1) pressAt(bench, 'b', 1000);
  expectEndAt(bench, endMs);
});

test('time that is added over and over stops at 500 minutes', () => {
  const often = Array(10).fill(change({ addSeconds: 30_000, paused: true }));
  const bench = start(limited([often], { stage: TWO_S }));
  tap(bench, 'a');
  expect(shown(bench)).toBe('500:00');
});

test('taking all the time ends the game even in a pause, and the next game has its own', () => {
  const bench = start(limited([change({ addSeconds: -30_000, paused: true })], { box: TWO_S }));
  pressAt(bench, 'a', 500);
  expect(isLit(bench, 'red')).toBe(true);
  pressAt(bench, 'go', 1000);
  expectEndAt(bench, 1000 + 2000);
});

test("its speed comes on top of a mistake's, which it does not wipe out", () => {
  const bench = start({
    stages: [
      {
        puzzle: 'quiz',
        keys: ['b', 'c'],
        questions: [{ question: 'Oak?', choices: ['No', 'Yes'], answer: 2 }],
        mistakesAllowed: 'any',
        timeLimit: { ms: 4000, mistakeSpeedsPercent: 100, mistakeCostsMs: 500 },
        rules: [onPress('a', change({ speedPercent: 200 }))],
        cues: { failed: [{ do: 'show', lamps: ['red'], ms: 300 }] },
      },
    ],
  });
  pressAt(bench, 'b', 450);
  pressAt(bench, 'a', 1000);
  expectEndAt(bench, 1000 + (4000 - 500 - 500 - 2 * 500) / 4);
});

test('its numbers can be tuned, and a box without it has none of its code', () => {
  const { image } = built(ruleBox(limited([change({ addSeconds: 1, speedPercent: 50 })], { stage: TWO_S })));
  const hasCode = ({ modules }) => modules.some(({ name }) => name === 'steps/time-limit');
  expect([...image.tunablePaths].filter((path) => /addSeconds|speedPercent/.test(path))).toHaveLength(2);
  expect([image, built(ruleBox(limited([WIN], { stage: TWO_S }))).image].map(hasCode)).toEqual([true, false]);
});

describe('the checks', () => {
  const errorsOf = (file) =>
    problemsOf(ruleBox(file)).flatMap(({ severity, message }) => (severity === 'error' ? message : []));

  test.each([
    [{}, { stage: TWO_S }, /^This does not say how/],
    [{ paused: true }, {}, /^This stage has no time limit/],
    [{ paused: true, of: 'stage' }, { box: TWO_S }, /^This stage has no time limit/],
    [{ paused: true, of: 'box' }, { stage: TWO_S }, /^The box has no time limit/],
  ])('refuse %o with %o', (fields, limits, message) => {
    expect(errorsOf(limited([change(fields)], limits))).toEqual([expect.stringMatching(message)]);
  });

  test('let a limit be too short where a step may add to it', () => {
    const stage = { puzzle: 'pattern', keys: [{ key: 'b' }], holdMs: 3000, timeLimit: TWO_S };
    const rules = [onPress('a', change({ addSeconds: 5 }))];
    expect([stage, { ...stage, rules }].map((each) => errorsOf({ stages: [each] }).length)).toEqual([1, 0]);
  });
});
