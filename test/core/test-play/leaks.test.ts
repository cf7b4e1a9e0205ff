import { describe, expect, test } from 'vitest';
import { formatPath } from '../../../src-core/base/path';
import { leakIn } from '../../../src-core/run/test-play/leaks';
import { Preview } from '../../../src-core/studio/bench/preview';
import { built, example, EXAMPLE_NAMES } from '../../support/boxes';
import { prove } from '../../support/test-play';

const show = (text) => ({ do: 'show', text, ms: 1000 });
const morse = (text) => ({ do: 'morse', text, lamps: ['lamp'] });
const blinks = (text) => ({ do: 'blinks', text, lamps: ['lamp'] });
const after = (value, atLeast, step) => ({ do: 'if', value, atLeast, steps: [step] });
const OPEN = { do: 'open', lock: 'latch' };
const CODE = { puzzle: 'code', keys: ['a', 'b', 'c'], answers: ['31223'] };
const PADLOCK = [show('Well done!'), show('The padlock opens with 4719')];

const OAK = [show('Under the oak'), show('Thanks for playing!')];
const QUESTION = { question: 'Which?', choices: ['This', 'That'], answer: 1 };
const QUIZ = { puzzle: 'quiz', keys: ['a', 'b'], answers: undefined, questions: [QUESTION, QUESTION] };

/** `own` are the cues of its first stage. */
const box = ({ own = {}, stage = {}, later = [], rest = {}, ...cues }) => ({
  parts: {
    a: { type: 'button', pin: 'D2' },
    b: { type: 'button', pin: 'D3' },
    c: { type: 'button', pin: 'D4' },
    lamp: { type: 'led', pin: 'D5' },
    screen: { type: 'lcd', dataPin: 'A4', clockPin: 'A5' },
    ...(cues.reward?.includes(OPEN) && { latch: { type: 'servo', pin: 'D9' } }),
  },
  startKey: 'any',
  stages: [{ ...CODE, cues: own, ...stage }, ...later],
  cues: { reward: [show('{final}')], ...cues },
  cache: { posted: 'N 49° 55.500 E 008° 38.000', final: 'N 49° 56.031 E 008° 38.564' },
  ...rest,
});

function gradeOf(file) {
  const leak = leakIn(built(file).design);
  return leak ? `${leak.isCertain ? 'fails' : 'warns'} at ${formatPath(leak.boxText.path)}` : 'passes';
}

const WAITING = 'at cues.waiting.0.text';
const FAILED = 'at stages.0.cues.failed.0.text';
const lockedOut = (step) => ({ lockOut: { cues: { lockedOut: [step] } } });
const second = (cues) => [{ ...CODE, answers: ['11332'], cues }];

describe('a prize', () => {
  test.each([
    ['{final} while it waits', { waiting: [show('{final}')] }, `fails ${WAITING}`],
    [
      'the same, where the reward opens a lock',
      { waiting: [show('{final}')], reward: [OPEN] },
      `fails ${WAITING}`,
    ],
    ['the final written out', { waiting: [show('N49 56.031 E8 38.564')] }, `fails ${WAITING}`],
    ['as a map has it', { waiting: [show('49.93385, 8.64273')] }, `fails ${WAITING}`],
    ['in Morse', { own: { failed: [morse('{final}')] } }, `fails ${FAILED}`],
    ['blinked, in two steps', { waiting: [blinks('4956031'), blinks('00838564')] }, `fails ${WAITING}`],
    ["in a puzzle's own text", { stage: { text: '{final}' } }, 'fails at stages.0.text'],
    ['during a lock-out', { rest: lockedOut(show('{final}')) }, 'fails at lockOut.cues.lockedOut.0.text'],
    [
      'from the third game on',
      { waiting: [after('games', 3, show('{final}'))] },
      'fails at cues.waiting.0.steps.0.text',
    ],
    [
      'during the last stage',
      { later: second({ background: [show('{final}')] }) },
      'fails at stages.1.cues.background.0.text',
    ],
    ['a padlock code on the screen', { waiting: [show('Try 4719')], reward: PADLOCK }, `fails ${WAITING}`],
    ['the same in Morse', { own: { failed: [morse('4 7 1 9')] }, reward: PADLOCK }, `fails ${FAILED}`],
    [
      'a blinked one on the screen',
      { waiting: [show('314')], reward: [OPEN, blinks('314')] },
      `fails ${WAITING}`,
    ],
    ['two blinked digits', { waiting: [blinks('42')], reward: [blinks('42')] }, `fails ${WAITING}`],
    [
      'words',
      { waiting: [show('Look under the oak!')], reward: [morse('UNDER THE OAK')] },
      `fails ${WAITING}`,
    ],
    ['a code word', { waiting: [morse('frog')], reward: [show('The word is FROG.')] }, `fails ${WAITING}`],
    ['a password', { waiting: [morse('BADGER')], reward: [show('Password: badger')] }, `fails ${WAITING}`],
    [
      'a number, blinked in two steps',
      { waiting: [blinks('47'), blinks('19')], reward: PADLOCK },
      `fails ${WAITING}`,
    ],
    [
      'one that the reward blinks digit by digit',
      { waiting: [show('582')], reward: [...'582'].map(blinks) },
      `fails ${WAITING}`,
    ],
    ['words before a farewell', { waiting: [show('Under the oak')], reward: OAK }, `fails ${WAITING}`],
    ['the farewell', { own: { failed: [OAK[1]] }, reward: OAK }, 'passes'],
    [
      'words that cheer a good loser on',
      { stage: QUIZ, own: { failed: [after('score', 1, show('So close')), show('So close')] }, reward: OAK },
      'passes',
    ],
    [
      'that the only stage gives, in any order',
      { waiting: [show('4719')], own: { won: PADLOCK }, reward: [], rest: { stageOrder: 'anyOrder' } },
      `fails ${WAITING}`,
    ],
    [
      'a padlock code after one stage of two',
      { own: { won: PADLOCK }, later: second({}), reward: PADLOCK },
      'warns at stages.0.cues.won.1.text',
    ],
    [
      'points beside a lock',
      { waiting: [show('Win 100')], reward: [OPEN, show('100 points')] },
      `warns ${WAITING}`,
    ],
    ['half of the final', { waiting: [show('N 49 56.031 E 008 38.???')] }, `warns ${WAITING}`],
    [
      'for mercy',
      { own: { failed: [after('failures', 10, show('{final}'))] } },
      'warns at stages.0.cues.failed.0.steps.0.text',
    ],
    [
      'after one stage of two',
      { own: { won: [show('{final}')] }, later: second({}) },
      'warns at stages.0.cues.won.0.text',
    ],
    [
      'a year beside a lock',
      { waiting: [show('Since 2019')], reward: [OPEN, show('Since 2019')] },
      `warns ${WAITING}`,
    ],
    ['the posted position', { waiting: [show('N 49 55.500 E 008 38.000')] }, 'passes'],
    ['another number', { waiting: [show('14719 or 471')], reward: PADLOCK }, 'passes'],
    ['praise beside a number', { waiting: [show('Well done!')], reward: PADLOCK }, 'passes'],
    ['a word in a sentence', { waiting: [show('Press to open')], reward: [show('OPEN')] }, 'passes'],
    ['the GC code', { waiting: [show('GC12345')], reward: [show('Log GC12345'), blinks('314')] }, 'passes'],
    ['as the last stage is solved', { own: { won: [show('{final}')] } }, 'passes'],
    [
      'as the way to a later stage',
      { later: second({ background: [show('{final}')] }), reward: [OPEN] },
      'passes',
    ],
    [
      'from a box with nothing to solve',
      { waiting: [morse('{final}')], reward: [], rest: { stages: [] } },
      'passes',
    ],
  ])('%s', (_, settings, grade) => {
    expect(gradeOf(box(settings))).toBe(grade);
  });
});

describe('a code', () => {
  const random = { answers: undefined, randomLength: 4 };
  test.each([
    ['on the screen during play', { stage: { text: '{entry} {code}' } }, 'fails at stages.0.text'],
    [
      'in the background',
      { own: { background: [show('{CODE}')] } },
      'fails at stages.0.cues.background.0.text',
    ],
    ['after a failure', { own: { failed: [show('It was {code}')] } }, `fails ${FAILED}`],
    ['written out', { own: { failed: [show('It was 3-1-2-2-3')] } }, `fails ${FAILED}`],
    ['in Morse after a failure', { own: { failed: [morse('{code}')] } }, `fails ${FAILED}`],
    ['blinked after a failure', { own: { failed: [blinks('31223')] } }, `fails ${FAILED}`],
    ['while the box waits', { waiting: [show('{code}')] }, `fails ${WAITING}`],
    [
      'on a condition that always holds',
      { own: { failed: [after('failures', 1, show('{code}'))] } },
      'fails at stages.0.cues.failed.0.steps.0.text',
    ],
    [
      'after as many mistakes as every failure takes',
      { stage: { mistakesAllowed: 2 }, own: { failed: [after('mistakes', 3, show('{code}'))] } },
      'fails at stages.0.cues.failed.0.steps.0.text',
    ],
    [
      'for failing the stage before',
      { own: { failed: [show('11332')] }, later: second({}) },
      `fails ${FAILED}`,
    ],
    ['to be remembered', { own: { intro: [show('Remember 31223')] } }, 'warns at stages.0.cues.intro.0.text'],
    ['as a hint', { own: { failed: [after('failures', 3, show('{code}'))] } }, 'passes'],
    ['as a late hint', { own: { background: [after('minutes', 5, show('31223'))] } }, 'passes'],
    ['as Morse to type back', { own: { background: [morse('{code}')], failed: [morse('31223')] } }, 'passes'],
    ['as blinks to count', { waiting: [blinks('31223')] }, 'passes'],
    ['given by the stage before', { own: { won: [show('Now 11332')] }, later: second({}) }, 'passes'],
    ['that is random', { stage: { ...random, text: '{code}' }, own: { failed: [show('{code}')] } }, 'passes'],
  ])('%s', (_, settings, grade) => {
    expect(gradeOf(box(settings))).toBe(grade);
  });
});

test('no example gives anything away', () => {
  expect(EXAMPLE_NAMES.filter((name) => gradeOf(example(name)) !== 'passes')).toEqual([]);
});

test.each([
  [
    'Code breaker with a fixed answer',
    example('mastermind', ({ stages: [stage] }) =>
      Object.assign(stage, { randomLength: undefined, answers: ['3142'] }),
    ),
    /^wrong failed at stages.0.cues.failed.0.text: The "Failed" cue of stage 1 gives away the code/,
    'It was 3142',
  ],
  [
    'the final in the waiting cue',
    box({ waiting: [{ do: 'wait', ms: 15_000 }, show('{final}')] }),
    /^wrong failed at cues.waiting.1.text: The "Waiting" cue gives the final coordinates to a finder who has not won/,
    '56.031',
  ],
])('%s fails, and Watch shows it', (_, file, remark, shown) => {
  const { remarks, verdicts } = prove(file);
  expect(remarks).toContainEqual(expect.stringMatching(remark));

  const { design, image } = built(file);
  const preview = new Preview({ design, image, replay: verdicts[2].replay });
  const seen = new Set();
  for (; preview.frame.replay !== 'over'; preview.run(100))
    if (preview.frame.replay === 'playing') seen.add(preview.frame.boards[0].screen.screen.lines.join());
  expect([...seen].join()).toContain(shown);
});

test('a padlock code that the owner keeps in a counter is a prize like any other', () => {
  const rest = { counters: { padlock: { start: 4719, kept: true } } };
  const reward = [show('The padlock opens with {padlock}')];
  expect(gradeOf(box({ rest, reward }))).toBe('passes');
  expect(gradeOf(box({ rest, reward, waiting: [show('{Padlock}')] }))).toBe('fails at cues.waiting.0.text');
  const counting = [...reward, { do: 'set', counter: 'padlock', add: 1 }];
  expect(gradeOf(box({ rest, reward: counting, waiting: [show('{padlock}')] }))).toBe('passes');
});
