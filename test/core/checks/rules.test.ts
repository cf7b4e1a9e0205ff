import { describe, expect, test } from 'vitest';
import { formatPath } from '../../../src-core/base/path';
import { applyEdits } from '../../../src-core/design/file/edit-text';
import { compile } from '../../../src-core/run/compile';
import { leakIn } from '../../../src-core/run/test-play/leaks';
import { built, problemsOf } from '../../support/boxes';
import { lit, OPEN } from '../../support/pieces';
import {
  add,
  every,
  FAIL,
  forever,
  go,
  onChange,
  onlyIf,
  onPress,
  onStart,
  ownStage,
  ruleBox,
  says,
  set,
  wait,
  WIN,
} from '../../support/rules';

const COUNT = onPress('a', add('n'), add('m'));
const SOLVE = onPress('b', onlyIf({ value: 'n', equals: 7 }, [WIN]));

/** A sound box, with more rules from the third on. */
const withRules = (...rules) => ({ stages: [ownStage([COUNT, SOLVE, ...rules])] });
const sound = (more) => ({ ...withRules(), ...more });
const rooms = (...rules) => ({
  rules: [COUNT],
  stages: rules.map((own, index) => ownStage(own, { id: `room${index + 1}` })),
});
const file = (more) => ({ format: 1, ...ruleBox(more) });

const RULE = 'stages.0.rules.2';
const STEP = `${RULE}.steps.0`;
const knob = { type: 'potentiometer', pin: 'A0' };

test.each([
  [
    'a counter that nothing sets',
    sound({ counters: { lives: { start: 3 } } }),
    'warning',
    'counters.lives',
    'always 3',
  ],
  [
    'a counter with a built-in name',
    sound({ counters: { Failures: { kept: true } } }),
    'error',
    'counters.Failures',
    'value of its own',
  ],
  ['two counters alike', sound({ counters: { N: {} } }), 'error', 'counters.N', 'counter called "n" too'],
  [
    'a counter named as a dial',
    sound({ parts: { knob }, counters: { knob: { kept: true } } }),
    'error',
    'counters.knob',
    'dial called',
  ],
  [
    'a misspelt counter',
    { ...withRules(onPress('c', add('livs'), add('lives'))), counters: { lives: {} } },
    'error',
    `${STEP}.counter`,
    'Did you mean "lives"',
  ],
  ['a new counter', withRules(onPress('c', add('tickets'))), 'error', `${STEP}.counter`, 'add a counter'],
  [
    'setting a built-in value',
    withRules(onPress('c', add('games'))),
    'error',
    `${STEP}.counter`,
    'not a counter',
  ],
  [
    'a misspelt value',
    withRules(onPress('c', add('n', 'presed'))),
    'error',
    `${STEP}.add`,
    'Did you mean "pressed"',
  ],
  [
    'a misspelt value in a text',
    withRules(onPress('c', says('{my lives}'))),
    'error',
    `${STEP}.text`,
    'no value called "my lives"',
  ],
  [
    'a value of a puzzle that is not there',
    withRules(onChange('par', add('n'))),
    'warning',
    `${RULE}.value`,
    'never changes',
  ],
  ['no change', withRules(onPress('c', set('n', {}))), 'error', `${STEP}.add`, 'how the counter changes'],
  ['two changes', withRules(onPress('c', set('n', { to: 1, add: 1 }))), 'error', `${STEP}.add`, 'in one way'],
  [
    'half a range',
    withRules(onPress('c', set('n', { randomFrom: 1 }))),
    'error',
    `${STEP}.randomTo`,
    'highest one',
  ],
  [
    'a range backwards',
    withRules(onPress('c', set('n', { randomFrom: 3, randomTo: 1 }))),
    'error',
    `${STEP}.randomTo`,
    'lower one first',
  ],
  ['a number past the end', withRules(onPress('c', add('n', 30_001))), 'error', `${STEP}.add`, 'to 30000'],
  [
    'dividing by 0',
    withRules(onPress('c', set('n', { divideBy: 0 }))),
    'error',
    `${STEP}.divideBy`,
    'divided by 0',
  ],
  [
    'a condition that is never met',
    withRules(onPress('c', onlyIf({ value: 'n', atLeast: 3, atMost: 2 }, [FAIL]))),
    'warning',
    STEP,
    'never met',
  ],
  ['a key twice', withRules(onPress(['c', 'c'], add('n'))), 'error', `${RULE}.keys.1`, '"c"'],
  [
    'an empty condition',
    withRules(onPress('c', onlyIf({ key: 'a' }, []), add('n'))),
    'warning',
    STEP,
    'nothing in it',
  ],
  ['an empty rule', withRules(onPress('c')), 'warning', RULE, 'does nothing yet'],
  [
    'a stage that is not there',
    withRules(onPress('c', go('attic'))),
    'error',
    `${STEP}.stage`,
    'no stage with the id',
  ],
  [
    'a win while waiting',
    sound({ cues: { waiting: [wait(100), WIN] } }),
    'error',
    'cues.waiting.1',
    'No stage is being played',
  ],
  [
    'a go in the reward',
    sound({ cues: { reward: [OPEN, go('stage-1')] } }),
    'error',
    'cues.reward.1',
    'No game',
  ],
  [
    'a step after a verdict',
    withRules(onPress('c', FAIL, add('n'))),
    'warning',
    `${RULE}.steps.1`,
    'never plays',
  ],
  [
    'a lock that only the winning rule opens',
    {
      ...withRules(onPress('c', onlyIf({ value: 'm', equals: 9 }, [OPEN, WIN]))),
      cues: { reward: lit('green', 500) },
    },
    'warning',
    `${STEP}.steps.0`,
    'resets the board',
  ],
  [
    'a stage that nothing can win',
    rooms([onPress('b', FAIL)], [SOLVE]),
    'warning',
    'stages.0',
    'Nothing can win',
  ],
  [
    'a stage that nothing leads to',
    rooms([onPress('b', go('room3'))], [SOLVE], [SOLVE]),
    'warning',
    'stages.1',
    'Nothing leads',
  ],
  [
    'stages in a circle',
    rooms([SOLVE], [onPress('b', go('room1'))]),
    'warning',
    'stages',
    'nobody comes to the reward',
  ],
  ['a repeat with no pause', withRules(onStart(forever([add('n')]))), 'warning', `${STEP}.steps`, 'no pause'],
  [
    'a looping cue with no pause',
    sound({ cues: { waiting: [add('n')] } }),
    'warning',
    'cues.waiting',
    'no pause',
  ],
  [
    'changes that cause each other',
    withRules(onChange('n', add('m')), onChange('m', add('n'))),
    'warning',
    RULE,
    'no pause',
  ],
  [
    'stages that go to each other at once',
    rooms([onStart(go('room2'))], [onStart(go('room1')), SOLVE]),
    'warning',
    'stages.0',
    'no pause',
  ],
  [
    'a lock that opens by waiting',
    sound({ rules: [every(60_000, OPEN)] }),
    'warning',
    'rules.0.steps.0',
    'has not earned it',
  ],
  [
    'a lock that opens at a key of the game',
    sound({ rules: [onPress('a', OPEN)] }),
    'warning',
    'rules.0.steps.0',
    'has not earned it',
  ],
])('%s', (_, more, severity, path, words) => {
  const text = JSON.stringify(file(more));
  const { problems } = compile(text);
  expect(problems).toMatchObject([{ severity, message: expect.stringContaining(words) }]);
  expect(formatPath(problems[0].path)).toBe(path);
  const { fix, message } = problems[0];
  if (fix)
    expect(compile(applyEdits(text, fix.edits)).problems.map((each) => each.message)).not.toContain(message);
});

test.each([
  ['a kept counter that only the owner sets', sound({ counters: { level: { kept: true } } })],
  [
    'a bad ending beside a good one',
    rooms([onPress('b', go('room2')), onPress('c', go('room3'))], [onPress('b', FAIL)], [SOLVE]),
  ],
  ['a change that puts its own counter right', withRules(onChange('n', set('n', { remainderBy: 10 })))],
  [
    'a background that only watches',
    { stages: [ownStage([COUNT], { cues: { background: [onlyIf({ value: 'n', equals: 7 }, [WIN])] } })] },
  ],
  [
    'a lock behind a hidden key, or a count',
    sound({ rules: [onPress('c', OPEN), onPress('a', onlyIf({ value: 'n', equals: 99 }, [OPEN]))] }),
  ],
  [
    'numbers in quotes, and names in another case',
    withRules(onPress('c', set('N', { add: '-2' }), set('m', { to: 'PRESSED' }))),
  ],
])('%s is no problem', (_, more) => expect(problemsOf(file(more))).toEqual([]));

test('too many rules that take time are found', () => {
  const crowded = file(withRules(...Array(7).fill(every(900, lit('red', 10)))));
  expect(problemsOf(crowded)[0]).toMatchObject({
    path: ['stages', 0, 'rules'],
    message: expect.stringContaining('At most 6'),
  });
});

test('braces around several words stay text in a box that has no counters', () => {
  const { parts } = ruleBox({});
  expect(
    problemsOf({ parts: { a: parts.a, screen: parts.screen }, cues: { waiting: says('{not a value}') } }),
  ).toEqual([]);
});

describe("a rule that tells the reward's number", () => {
  const TELL = says('Padlock 4719');
  const leakOf = (more) => leakIn(built(file({ ...more, cues: { reward: [OPEN, ...TELL] } })).design);

  test('at a key of the game is a leak', () => {
    expect(leakOf(withRules(onPress('a', TELL)))).toMatchObject({
      isCertain: true,
      text: expect.stringMatching(/^Rule 3 of stage 1 gives/),
    });
  });

  test.each([
    ['after a long wait', withRules(onStart(wait(600_000), TELL))],
    ['at a key of its own', sound({ rules: [onPress('c', TELL)] })],
    ['at a count', withRules(onPress('a', onlyIf({ value: 'n', equals: 99 }, TELL)))],
  ])('%s may be meant', (_, more) => expect(leakOf(more)).toMatchObject({ isCertain: false }));
});
