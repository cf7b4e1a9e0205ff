/** Rules and branches must not cost a winner the prize that a reset has cut short. */
import { expect, test } from 'vitest';
import { cutPower, tap } from '../../support/boxes';
import { lit, OPEN } from '../../support/pieces';
import { isOpen, opensWithin } from '../../support/probes';
import {
  add,
  every,
  go,
  onlyIf,
  onPress,
  ownStage,
  playRules,
  says,
  shown,
  startRuleBox,
  WIN,
} from '../../support/rules';

function opensAtClaim(bench, key = 'b') {
  cutPower(bench, 3000);
  expect(isOpen(bench)).toBe(false);
  tap(bench, key);
  return opensWithin(bench, 5000);
}

const cutAsLatchPulls = (bench) =>
  expect(bench.runUntil(() => bench.part('latch').lock.isDriven, 5000)).toBe(true);

test('a rule that decides against opening a lock leaves the reward owed', () => {
  const bench = playRules([onPress('a', WIN)], {
    rules: [every(100, onlyIf({ value: 'm', equals: 9 }, [OPEN]))],
    cues: { reward: [...lit('green', 500), OPEN] },
  });
  tap(bench, 'a');
  cutAsLatchPulls(bench);
  expect(opensAtClaim(bench)).toBe(true);
});

test('a lock that a rule opens is owed each time, whatever cue is playing', () => {
  const bench = startRuleBox({
    startKey: 'a',
    parts: { latch: { type: 'solenoid', pin: 'D9', openMs: 300 } },
    rules: [onPress('c', OPEN)],
    stages: [ownStage([onPress('b', WIN)], { cues: { intro: lit('red', 3000) } })],
  });
  tap(bench, 'c', 60, 2000);
  tap(bench, 'c', 60, 0);
  cutAsLatchPulls(bench);
  expect(opensAtClaim(bench)).toBe(true);

  bench.run(2000);
  tap(bench, 'a');
  tap(bench, 'c', 60, 0);
  cutAsLatchPulls(bench);
  expect(opensAtClaim(bench)).toBe(true);
});

test('the press that claims a win runs no rule', () => {
  const bench = playRules([onPress('a', WIN)], {
    rules: [onPress('c', OPEN)],
    cues: { reward: [OPEN, ...says('Code 4719', 3000)] },
  });
  tap(bench, 'a', 60, 0);
  cutAsLatchPulls(bench);
  expect(opensAtClaim(bench, 'c')).toBe(true);
  expect(shown(bench)).toBe('Code 4719');
});

test.each([
  ['gives nothing', []],
  ['has given its own prize', [OPEN]],
])('a Solved cue that goes to the reward is owed to its end, though it %s', (_, prize) => {
  const won = [
    add('n', 10),
    ...prize,
    ...lit('green', 3000),
    onlyIf({ value: 'n', equals: 11 }, [go('reward')]),
  ];
  const bench = startRuleBox({
    parts: { latch: { type: 'solenoid', pin: 'D9', openMs: 300 } },
    stages: [ownStage([onPress('a', add('n'), WIN)], { cues: { won } }), ownStage([onPress('c', WIN)])],
    cues: { reward: says('Code {n} {finder}', 5000) },
  });
  tap(bench, 'a', 60, 2000);
  cutPower(bench, 1000);
  tap(bench, 'b', 60, 3500);
  expect(shown(bench)).toBe('Code 11 1');
});
