import { expect, test } from 'vitest';
import { Preview } from '../../../../src-core/studio/bench/preview';
import { built } from '../../../support/boxes';
import { lit } from '../../../support/pieces';
import { ownerAt } from '../../../support/recording';
import { add, onlyIf, onPress, ownStage, ruleBox, says, set, WIN } from '../../../support/rules';

function ownerOf(more) {
  const owner = ownerAt(new Preview(built(ruleBox(more))));
  owner.preview.run(400);
  return owner;
}

const quietStage = (...rules) => ownStage(rules, { cues: { background: [] } });
const numbersOn = ({ frame }) => frame.counters.map(({ number }) => number);

function step({ preview, until }) {
  preview.steps.step();
  until(({ isStepping }) => !isStepping);
  return [preview.frame.haltedAt.step, ...numbersOn(preview)];
}

test('the counters are read by name, and the box still goes to sleep', () => {
  const { preview, press, until } = ownerOf({
    sleepAfterMs: 5000,
    counters: { m: { start: 3 }, visits: { kept: true } },
    stages: [quietStage(onPress('a', add('n', -300), add('visits')))],
  });
  press('a');
  expect(preview.frame.counters).toEqual([
    { name: 'n', number: -300, isKept: false },
    { name: 'm', number: 3, isKept: false },
    { name: 'visits', number: 1, isKept: true },
  ]);
  until(({ isAsleep }) => isAsleep);
  expect(numbersOn(preview)).toEqual([0, 3, 1]);
});

test('a rule is running for as long as its steps play, and for a moment if they take no time', () => {
  const { preview, until } = ownerOf({
    rules: [onPress('a', add('n'))],
    stages: [ownStage([onPress('c', WIN), onPress('b', add('n'), lit('green', 1000))])],
  });
  expect(preview.frame.running).toEqual([]);
  preview.setKey({ board: 0, name: 'a' }, true);
  until(({ running }) => running.length > 0);
  expect(preview.frame.running).toEqual([{ step: 'rules.0.steps.0', rule: 'rules.0' }]);

  preview.setKey({ board: 0, name: 'b' }, true);
  preview.run(300);
  for (let ms = 300; ms < 1000; ms += 20) {
    expect(preview.frame.running).toEqual([{ step: 'stages.0.rules.1.steps.1', rule: 'stages.0.rules.1' }]);
    preview.run(20);
  }
  preview.run(200);
  expect(preview.frame.running).toEqual([]);
});

test('a key that is clicked in a pause is stepped through its rule, and on into the reward', () => {
  const twice = { do: 'repeat', times: 2, steps: [add('m')] };
  const owner = ownerOf({
    stages: [
      quietStage(
        onPress(
          'a',
          set('n', { to: 7 }),
          onlyIf({ value: 'n', equals: 1 }, [WIN], [twice]),
          says('Hello'),
          WIN,
        ),
      ),
    ],
  });
  const { preview } = owner;
  for (const state of [true, false]) preview.setKey({ board: 0, name: 'a' }, state);
  expect(preview.frame.boards[0].a.keys).toEqual([true]);

  const rule = 'stages.0.rules.0.steps';
  expect(Array.from({ length: 6 }, () => step(owner))).toEqual([
    [`${rule}.0`, 7, 0],
    [`${rule}.1`, 7, 0],
    [`${rule}.1.else.0`, 7, 0],
    [`${rule}.1.else.0.steps.0`, 7, 1],
    [`${rule}.1.else.0.steps.0`, 7, 2],
    [`${rule}.2`, 7, 2],
  ]);
  expect(preview.frame.boards[0].screen.screen.lines.join('').trim()).toBe('Hello');
  expect(step(owner)[0]).toBe(`${rule}.3`);
  expect(step(owner)[0]).toBe('cues.reward.0');

  preview.steps.stopStepping();
  owner.until(({ boards }) => boards[0].latch.lock.isOpen);
  expect(preview.frame.haltedAt).toBeUndefined();
});

test('a step that is asked for while the last one is still showing is not lost', () => {
  const owner = ownerOf({ stages: [quietStage(onPress('a', says('One', 500), add('n'), WIN))] });
  owner.preview.setKey({ board: 0, name: 'a' }, true);
  owner.preview.steps.step();
  owner.until(({ running }) => running.length > 0);
  expect(step(owner)).toEqual(['stages.0.rules.0.steps.1', 1, 0]);
});

test('steps are still seen after a power cycle', () => {
  const owner = ownerOf({ cues: { powerOn: lit('green', 100) }, stages: [quietStage(onPress('a', WIN))] });
  owner.preview.restart('power');
  expect(step(owner)[0]).toBe('cues.powerOn.0');
});
