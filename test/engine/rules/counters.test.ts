import { expect, test } from 'vitest';
import { benchOf, tap } from '../../support/boxes';
import { lit } from '../../support/pieces';
import { fallsAsleep, pulsesOn } from '../../support/probes';
import {
  add,
  append,
  FAIL,
  onChange,
  onlyIf,
  onPress,
  onStart,
  ownStage,
  playRules,
  ruleBox,
  says,
  set,
  shown,
  startRuleBox,
} from '../../support/rules';

test.each([
  [7, { to: -4 }, -4],
  [7, { add: 5 }, 12],
  [7, { subtract: 9 }, -2],
  [7, { multiplyBy: -3 }, -21],
  [-7, { divideBy: 2 }, -3],
  [-7, { remainderBy: 5 }, 3],
  [7, { to: 'm' }, 30_000],
  [7, { add: 'm' }, 30_000],
  [-7, { subtract: 'm' }, -30_000],
  [-30_000, { multiplyBy: 'm' }, -30_000],
  [7, { divideBy: 'failures' }, 7],
  [7, { to: 'stage' }, 1],
])('a counter at %i that is set %j becomes %i', (start, change, wanted) => {
  const bench = playRules([onStart(set('n', change))], { counters: { n: { start }, m: { start: 30_000 } } });
  expect(shown(bench)).toBe(`${wanted} 30000`);
});

test('a random number takes each value between its ends, and no other', () => {
  const bench = playRules([onPress('a', set('n', { randomFrom: 'm', randomTo: 2 }))], {
    counters: { m: { start: -1 } },
  });
  const drawn = new Set();
  for (let press = 0; press < 30; press++) {
    tap(bench, 'a', 40, 0);
    drawn.add(shown(bench));
  }
  expect([...drawn].sort()).toEqual(['-1 -1', '0 -1', '1 -1', '2 -1']);
});

test.each([
  [{ equals: -2 }, 1],
  [{ equals: 2 }, 2],
  [{ atMost: -2 }, 1],
  [{ atMost: 5 }, 1],
  [{ atLeast: -1 }, 2],
  [{ atLeast: -3, atMost: 'failures' }, 1],
  [{ equals: 'failures' }, 2],
  [{ key: 'a' }, 2],
])('if %j of a counter at -2 takes branch %i', (condition, branch) => {
  const rule = onStart(onlyIf({ value: 'm', ...condition }, append('n', 1), append('n', 2)), append('n', 9));
  expect(shown(playRules([rule], { counters: { m: { start: -2 } } }))).toBe(`${branch}9 -2`);
});

test('"else if" goes on for longer than steps can lie within steps', () => {
  const chain = (number) =>
    number > 9 ? [] : [onlyIf({ value: 'm', equals: number }, append('n', number), chain(number + 1))];
  const bench = playRules([onStart(chain(1), append('n', 1))], { counters: { m: { start: 8 } } });
  expect(shown(bench)).toBe('81 8');
});

test('a counter goes back to its start with the game, and a kept one outlasts games and sleep', () => {
  const bench = startRuleBox({
    counters: { n: { start: 3 }, m: { start: 5, kept: true } },
    startKey: 'c',
    sleepAfterMs: 5000,
    stages: [ownStage([onPress('a', add('n'), add('m')), onPress('b', FAIL)])],
  });
  for (const key of 'caa') tap(bench, key);
  expect(shown(bench)).toBe('5 7');
  tap(bench, 'b', 60, 400);
  expect(shown(bench)).toBe('wait 3 7');
  for (const key of 'ca') tap(bench, key);
  expect(fallsAsleep(bench, 10_000)).toBe(true);
  tap(bench, 'c', 60, 400);
  expect(shown(bench)).toBe('3 8');
});

test('a text shows counters by any name that a part may have, in any case', () => {
  const counters = { 'Größe 2': { start: 42 }, score: { start: -7 } };
  const stage = ownStage([], { cues: { background: says('{ größe 2 }/{SCORE}') } });
  expect(shown(startRuleBox({ counters, stages: [stage] }))).toBe('42/-7');
});

test('blinks give a counter away in a box with no screen', () => {
  const { parts } = ruleBox({});
  const bench = benchOf({
    parts: { a: parts.a, red: parts.red },
    counters: { 'für dich': { start: 23 } },
    cues: { powerOn: [{ do: 'blinks', text: '{für dich}', lamps: ['red'], flashMs: 50, pauseMs: 100 }] },
  });
  const flashes = pulsesOn(bench, 'D5');
  bench.run(2000);
  expect(flashes).toHaveLength(5);
});

test('a dial is a value, and only a real move of it is a change', () => {
  const bench = playRules([onChange('knob', set('n', { to: 'knob' }), add('m'))], {
    parts: { knob: { type: 'encoder', aPin: 'D7', bPin: 'D8', positions: 20 } },
  });
  expect(shown(bench)).toBe('0 0');
  bench.run(bench.dial('knob').set(3));
  expect(shown(bench)).toBe('3 3');
});

test('the entry of a code is a number to a rule', () => {
  const stage = {
    puzzle: 'code',
    keys: [...'abc'],
    symbols: '012',
    answers: ['2222'],
    rules: [onChange('entry', add('m'), onlyIf({ value: 'entry', equals: 12 }, says('{m} presses', 5000)))],
    cues: { failed: lit('red', 300) },
  };
  const bench = startRuleBox({ stages: [stage] });
  for (const key of 'abc') tap(bench, key);
  bench.run(2000);
  expect(shown(bench)).toContain('3 presses');
});
