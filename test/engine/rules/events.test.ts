import { describe, expect, test } from 'vitest';
import { benchOf, tap } from '../../support/boxes';
import { lit, OPEN } from '../../support/pieces';
import { expectTimes, fallsAsleep, isOpen, opensWithin, pulsesOn } from '../../support/probes';
import {
  add,
  append,
  every,
  FAIL,
  forever,
  isLit,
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
  wait,
  WIN,
} from '../../support/rules';

test('press and release tell the place of their key', () => {
  const bench = playRules([
    onPress(['c', 'a'], append('n', 'pressed')),
    { when: 'release', keys: ['a', 'b'], steps: append('m', 'pressed') },
  ]);
  for (const key of 'abc') tap(bench, key);
  expect(shown(bench)).toBe('21 12');
});

test('two keys that go down at once each run the rule', () => {
  const bench = playRules([onPress(['a', 'b'], append('n', 'pressed'))]);
  for (const key of 'ab') bench.key(key).set(true);
  bench.run(50);
  expect(shown(bench)).toBe('12 0');
});

test('a hold counts once, for each key by its own time', () => {
  const bench = playRules([{ when: 'hold', keys: ['a', 'b'], ms: 1000, steps: append('n', 'pressed') }]);
  bench.key('a').set(true);
  bench.run(500);
  tap(bench, 'b', 300, 0);
  expect(shown(bench)).toBe('0 0');
  bench.run(3000);
  expect(shown(bench)).toBe('1 0');
});

test('a key that is down at power-up is neither pressed nor held', () => {
  const rules = [onPress('a', add('n')), { when: 'hold', keys: ['a'], ms: 100, steps: [add('m')] }];
  const bench = benchOf(ruleBox({ stages: [ownStage(rules)] }));
  bench.key('a').set(true);
  bench.run(1000);
  expect(shown(bench)).toBe('0 0');
});

test('every keeps its time without drift', () => {
  const bench = playRules([every(250, lit('green', 100))]);
  const flashes = pulsesOn(bench, 'D6');
  bench.run(5400);
  expectTimes([flashes[20].at - flashes[0].at], [5000]);
});

test("rules run in their order, the box's first, and a change after the event that caused it", () => {
  const bench = playRules(
    [onChange('m', append('n', 4)), onPress('a', append('n', 2), add('m')), onPress('a', append('n', 3))],
    {
      rules: [onPress('a', append('n', 1))],
    },
  );
  tap(bench, 'a');
  expect(shown(bench)).toBe('1234 1');
});

test('a hundred steps that take no time are over before the next rule runs', () => {
  const many = { do: 'repeat', times: 100, steps: [add('n')] };
  const bench = playRules([onPress('a', many), onPress('a', set('m', { to: 'n' }))]);
  tap(bench, 'a');
  expect(shown(bench)).toBe('100 100');
});

test("start runs for each game on the box, and for each try on a stage, after the stage's intro", () => {
  const stage = ownStage([onStart(add('n')), onPress('a', FAIL)], {
    afterFailure: 'retryStage',
    cues: { intro: says('intro {n} {m}', 500) },
  });
  const bench = startRuleBox({ startKey: 'c', rules: [onStart(add('m'))], stages: [stage] });
  tap(bench, 'c');
  expect(shown(bench)).toBe('intro 0 1');
  bench.run(500);
  tap(bench, 'a', 60, 400);
  expect(shown(bench)).toBe('2 1');
});

test('that a counter goes back to its start is no change', () => {
  const bench = startRuleBox({
    counters: { m: { kept: true } },
    startKey: 'c',
    rules: [onChange('n', add('m'))],
    stages: [ownStage([onPress('a', add('n')), onPress('b', FAIL)])],
  });
  for (const key of 'cab') tap(bench, key, 60, 400);
  expect(shown(bench)).toBe('wait 0 1');
});

describe('a rule that is set off while it still plays', () => {
  test('loses no press, and skips no step but what it shows', () => {
    const bench = playRules([onPress('a', add('n'), lit('green', 5000), add('m'))]);
    for (let press = 0; press < 5; press++) tap(bench, 'a');
    expect([shown(bench), isLit(bench, 'green')]).toEqual(['5 4', true]);
  });

  test('keeps the time of its pause, and its own key', () => {
    const bench = playRules([onPress(['a', 'b'], add('n'), wait(1000), append('m', 'pressed'))]);
    for (const key of 'bab') tap(bench, key);
    expect(shown(bench)).toBe('3 0');
    bench.run(1000);
    expect(shown(bench)).toBe('3 212');
  });

  test('leaves room for the other rules, however many of its pauses overlap', () => {
    const bench = playRules([
      onPress(['a', 'b'], wait(10_000), add('m')),
      onPress('a', add('n'), lit('green', 50)),
    ]);
    for (let press = 0; press < 8; press++) tap(bench, 'a');
    expect(shown(bench)).toBe('8 0');
  });

  test('begins an endless repeat afresh', () => {
    const bench = playRules([onPress('a', forever([add('n'), wait(1000)]))]);
    for (let press = 0; press < 12; press++) tap(bench, 'a');
    bench.run(1000);
    expect(shown(bench)).toBe('13 0');
  });
});

test('rules play side by side, and the newest text is seen', () => {
  const bench = playRules([
    onPress('a', lit('red', 2000)),
    onPress('b', says('two', 2000)),
    onPress('c', says('three', 300)),
  ]);
  for (const key of 'abc') tap(bench, key);
  expect([shown(bench), isLit(bench, 'red')]).toEqual(['three', true]);
  bench.run(300);
  expect(shown(bench)).toBe('two');
});

test('the press that sets a rule off does not end its first step', () => {
  const bench = playRules([onPress('a', { do: 'show', text: 'page', until: 'press' })]);
  tap(bench, 'a');
  expect(shown(bench)).toBe('page');
  tap(bench, 'b');
  expect(shown(bench)).toBe('0 0');
});

test('a rule of the box covers the waiting cue, but not the prize', () => {
  const bench = startRuleBox({
    startKey: 'c',
    rules: [onPress('b', says('mine', 300))],
    stages: [ownStage([onPress('a', WIN)])],
  });
  tap(bench, 'b');
  expect(shown(bench)).toBe('mine');
  for (const key of 'cab') tap(bench, key);
  expect(shown(bench)).toBe('won 0 0');
});

test('a lamp that a step leaves on stays until it is changed or the game ends', () => {
  const light = (lamp, on) => ({ do: 'light', lamps: [lamp], on });
  const bench = startRuleBox({
    startKey: 'c',
    cues: { powerOn: [light('green', true)] },
    stages: [ownStage([onPress('a', light('green', false)), onPress('b', light('green', true), FAIL)])],
  });
  const after = [...'cab'].map((key) => (tap(bench, key), isLit(bench, 'green')));
  bench.run(400);
  expect([...after, isLit(bench, 'green')]).toEqual([true, false, true, false]);
});

test('a key that only a rule of the box uses wakes it, and starts no game', () => {
  const bench = startRuleBox({
    startKey: 'c',
    sleepAfterMs: 5000,
    rules: [
      onStart(set('n', { to: 1 })),
      { when: 'hold', keys: ['b'], ms: 500, steps: [onlyIf({ value: 'n', equals: 0 }, [OPEN])] },
    ],
    stages: [ownStage([onPress('a', WIN)])],
  });
  tap(bench, 'c');
  tap(bench, 'b', 800, 300);
  expect(isOpen(bench)).toBe(false);
  expect(fallsAsleep(bench, 10_000)).toBe(true);
  bench.key('b').set(true);
  expect(opensWithin(bench, 1000)).toBe(true);
});

test("a stage's rules see the last thing that its puzzle changes", () => {
  const question = { question: 'Which?', choices: ['x', 'y'], answer: 1 };
  const bench = startRuleBox({
    stages: [
      {
        puzzle: 'quiz',
        keys: ['a', 'b'],
        questions: [question, question],
        rules: [onChange('score', add('n'))],
      },
    ],
  });
  for (const key of 'aa') tap(bench, key, 100, 200);
  expect(shown(bench)).toBe('won 2 0');
});
