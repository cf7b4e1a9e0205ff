import { expect, test } from 'vitest';
import { cutPower, tap } from '../../support/boxes';
import { lit, OPEN } from '../../support/pieces';
import { isOpen, opensWithin } from '../../support/probes';
import {
  add,
  append,
  FAIL,
  go,
  isLit,
  onlyIf,
  onPress,
  onStart,
  ownStage,
  playRules,
  says,
  shown,
  startRuleBox,
  wait,
  WIN,
} from '../../support/rules';

const room = (id, rules, more = {}) =>
  ownStage(rules, { id, ...more, cues: { background: says(`${id} {n}`), ...more.cues } });

test('win ends the stage, its own rule and the rules after it', () => {
  const bench = playRules([onPress('a', add('n'), WIN, add('m')), onPress('a', add('m'), FAIL)]);
  tap(bench, 'a');
  expect([opensWithin(bench, 500), shown(bench)]).toEqual([true, 'won 1 0']);
});

test('fail is a failure like that of any puzzle', () => {
  const bench = startRuleBox({
    startKey: 'c',
    cues: { waiting: says('{failures} of {games}') },
    stages: [ownStage([onPress('a', FAIL)])],
  });
  for (const key of 'ca') tap(bench, key);
  expect(isLit(bench, 'red')).toBe(true);
  bench.run(300);
  expect(shown(bench)).toBe('1 of 1');
});

test('a verdict between games means nothing', () => {
  const bench = startRuleBox({
    startKey: 'c',
    rules: [onPress('a', WIN), onPress('a', go('reward')), onPress('a', add('n'))],
    stages: [ownStage([])],
  });
  tap(bench, 'a', 60, 300);
  expect([isOpen(bench), shown(bench)]).toEqual([false, 'wait 1 0']);
});

test('a win that was on its way is lost with its game', () => {
  const bench = startRuleBox({
    rules: [onPress('a', wait(1000), WIN)],
    stages: [ownStage([onPress('b', FAIL)])],
  });
  for (const key of 'ab') tap(bench, key);
  expect(opensWithin(bench, 3000)).toBe(false);
});

test('go passes stages over without lighting their lamps, and the stage after its goal follows', () => {
  const bench = startRuleBox({
    stages: [
      room('hall', [onPress('a', go('attic'))]),
      room('cellar', [onPress('a', WIN)], { progressLamp: 'green' }),
      room('attic', [onPress('a', WIN), onPress('b', go('cellar'))]),
      room('roof', [onPress('a', WIN)]),
    ],
  });
  const walk = [...'abaa'].map((key) => (tap(bench, key), `${shown(bench)} ${isLit(bench, 'green')}`));
  expect(walk).toEqual(['attic 0 false', 'cellar 0 false', 'attic 0 true', 'roof 0 true']);
});

test("go at the end of the last stage's Solved cue holds the reward back", () => {
  const won = [add('n'), onlyIf({ value: 'n', atMost: 2 }, [go('round')])];
  const bench = startRuleBox({ stages: [room('round', [onPress('a', WIN)], { cues: { won } })] });
  const walk = [...'aaa'].map((key) => (tap(bench, key, 60, 200), `${shown(bench)} ${isOpen(bench)}`));
  expect(walk).toEqual(['round 1 false', 'round 2 false', 'won 3 0 true']);
});

test('the Solved cue of the only stage can go to the reward, with no further touch', () => {
  const stage = ownStage([onPress('a', wait(300), WIN)], { cues: { won: [go('reward')] } });
  const bench = startRuleBox({ stages: [stage] });
  tap(bench, 'a');
  expect(opensWithin(bench, 2000)).toBe(true);
});

test('go in a Failed cue gives another life, and go to the reward counts as a find', () => {
  const failed = [add('n'), onlyIf({ value: 'n', atMost: 1 }, [go('first')])];
  const bench = startRuleBox({
    startKey: 'c',
    cues: { reward: [OPEN, ...says('find {finder}')] },
    stages: [
      room('first', [onPress('a', FAIL), onPress('b', go('reward'))], { cues: { failed } }),
      room('other', [onPress('a', WIN)]),
    ],
  });
  const walk = [...'caacb'].map((key) => (tap(bench, key), shown(bench)));
  expect(walk).toEqual(['first 0', 'first 1', 'wait 0 0', 'first 0', 'find 1']);
});

test('a step can end a game whose stage would start again', () => {
  const failed = [add('n'), onlyIf({ value: 'n', equals: 2 }, [go('startOver')])];
  const bench = startRuleBox({
    startKey: 'c',
    stages: [room('first', [onPress('a', FAIL)], { afterFailure: 'retryStage', cues: { failed } })],
  });
  const walk = [...'caac'].map((key) => (tap(bench, key), shown(bench)));
  expect([walk, isOpen(bench)]).toEqual([['first 0', 'first 1', 'wait 0 0', 'first 0'], false]);
});

test('the prize of a stage can be seen again once a step has ended the game', () => {
  const won = [...says('Lock 4719', 2000), go('startOver')];
  const stages = [room('first', [onPress('a', WIN)], { cues: { won } }), room('second', [onPress('a', WIN)])];
  const bench = startRuleBox({ startKey: 'c', stages });
  tap(bench, 'c');
  tap(bench, 'a', 60, 4000);
  expect(shown(bench)).toBe('wait 0 0');
  tap(bench, 'c', 60, 600);
  expect(shown(bench)).toBe('Lock 4719');
});

test('a start rule that picks the stage leaves no trace of the first', () => {
  const bench = startRuleBox({
    startKey: 'c',
    rules: [onStart(go('second'))],
    stages: [
      room('first', [onStart(append('n', 2))], { cues: { intro: append('n', 1) } }),
      room('second', [onStart(append('n', 3))]),
    ],
  });
  tap(bench, 'c');
  expect(shown(bench)).toBe('second 3');
});

test('a win by a rule can be claimed after a reset, whichever branch of the reward gives it', () => {
  const reward = [onlyIf({ value: 'finder', equals: 100 }, says('Bonus 1234'), [...lit('green', 500), OPEN])];
  const bench = playRules([onPress('a', WIN)], { cues: { reward } });
  tap(bench, 'a', 60, 300);
  cutPower(bench, 3000);
  expect(isOpen(bench)).toBe(false);
  tap(bench, 'b');
  expect(opensWithin(bench, 3000)).toBe(true);
});
