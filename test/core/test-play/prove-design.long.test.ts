import { describe, expect, test } from 'vitest';
import { gradeOfProof, proveDesign } from '../../../src-core/run/test-play/prove-design';
import { Preview } from '../../../src-core/studio/bench/preview';
import { built, example, EXAMPLE_NAMES } from '../../support/boxes';
import { IS_THOROUGH } from '../../support/effort';
import { buttons, OPEN } from '../../support/pieces';
import { PEOPLE, prove } from '../../support/test-play';

/** The command line's test plays the Simon box, and the random designs meet every puzzle. */
const SOME_EXAMPLES = [
  'reverse-geocache',
  'ring-boards',
  'shine-a-light',
  'three-puzzles',
  'two-colour',
  'wire-cut',
];

function codeBox(change = (file) => void file) {
  const file = {
    parts: {
      ...buttons({ a: 'D2', b: 'D3', c: 'D4' }),
      lamp: { type: 'led', pin: 'D5' },
      latch: { type: 'solenoid', pin: 'D9' },
    },
    startKey: 'any',
    stages: [{ puzzle: 'code', keys: ['a', 'b', 'c'], answers: ['12312233121'], cues: {} }],
    cues: { reward: [OPEN] },
  };
  change(file);
  return file;
}

test.each(IS_THOROUGH ? EXAMPLE_NAMES : SOME_EXAMPLES)('no finder fails %s', (name) => {
  const proof = prove(example(name), example(name), PEOPLE);
  expect(proof.verdicts).toHaveLength(PEOPLE.length);
  expect(gradeOfProof(proof), String(proof.remarks)).not.toBe('failed');
});

test('cues that wait for a key, or hang on a count, raise no false alarm', () => {
  const untilPress = { do: 'show', lamps: ['lamp'], until: 'press', gapMs: 300 };
  const file = example('quiz', ({ parts, stages: [stage], cues }) => {
    parts.lamp = { type: 'led', pin: 'D12' };
    cues.powerOn = [{ do: 'if', value: 'powerUps', atLeast: 2, steps: [untilPress] }];
    stage.cues.intro = [untilPress, untilPress];
    stage.cues.right = [{ do: 'wait', until: 'press' }];
    stage.mistakesAllowed = 0;
  });
  expect(prove(file).remarks.filter((remark) => !remark.startsWith('masher warning'))).toEqual([]);
});

test('a start key that is a move of the code raises no false alarm', () => {
  const file = example('keypad-code', (each) => {
    each.startKey = 'any';
    Object.assign(each.stages[0], { answers: ['0742'], enterKey: undefined });
  });
  expect(prove(file).remarks).toEqual([]);
});

describe('it finds', () => {
  test.each([
    [
      'a time limit that nobody can meet',
      (file) => (file.timeLimit = { ms: 2000 }),
      /^perfect failed at timeLimit.ms: Time ran out in stage 1/,
    ],
    [
      'one that only quick hands can',
      (file) => (file.stages[0].timeLimit = { ms: 3200 }),
      /^clumsy warning at stages.0.timeLimit.ms: Was too slow/,
    ],
    [
      'a lock that opens at power-on',
      (file) => (file.cues.powerOn = [OPEN]),
      /^perfect failed at cues.powerOn: "latch" opened before/,
    ],
    [
      'one that opens late in the waiting cue',
      (file) => (file.cues.waiting = [{ do: 'wait', ms: 9000 }, OPEN, { do: 'wait', ms: 1000 }]),
      /^wrong failed at cues.waiting/,
    ],
    [
      'one that opens for a loser',
      (file) => (file.stages[0].cues.failed = [{ do: 'wait', ms: 500 }, OPEN]),
      /^wrong failed at stages.0.cues.failed/,
    ],
    [
      'one that opens after some power cuts',
      (file) => (file.cues.powerOn = [{ do: 'if', value: 'powerUps', atLeast: 3, steps: [OPEN] }]),
      /^puller failed at cues.powerOn/,
    ],
    [
      'one that opens later than any finder stays',
      (file) => (file.stages[0].cues.failed = [{ do: 'if', value: 'failures', atLeast: 99, steps: [OPEN] }]),
      /^wrong warning at stages.0.cues.failed.0.steps.0: .* without a win/,
    ],
    [
      'a magnet lock',
      (file) => (file.parts.latch = { type: 'magnet', pin: 'D9' }),
      /^puller failed at parts.latch: .* let go/,
    ],
    [
      'a servo that is let go before it has arrived',
      (file) => (file.parts.latch = { type: 'servo', pin: 'D9', lockedDeg: 0, openDeg: 180, travelMs: 100 }),
      /^perfect failed at parts.latch: The reward played, but/,
    ],
    [
      "an answer that is the owner's secret too",
      (file) => (file.owner = { keys: [...'abcabbccaba'] }),
      /^perfect failed at owner.keys/,
    ],
    [
      'a code that is too easy',
      (file) => (file.stages[0].answers = ['21']),
      /^masher warning at stages.0: .* Trying everything takes/,
    ],
  ])('%s', (_, change, remark) => {
    expect(prove(codeBox(change)).remarks).toContainEqual(expect.stringMatching(remark));
  });

  test('an image that takes a wrong answer, or not the right one', () => {
    const taking = (...answers) => codeBox((file) => (file.stages[0].answers = answers));
    expect(prove(codeBox(), taking('12312233121', '12312233123')).remarks).toEqual([
      'wrong failed at stages.0: Stage 1 took a wrong answer as right.',
    ]);
    expect(prove(codeBox(), taking('12312233122')).remarks).toEqual([
      expect.stringMatching(/^perfect failed at stages.0: The box failed a right answer/),
    ]);
  });

  test('an endless game before a reward', () => {
    const file = example('two-colour', ({ cues }) => (cues.reward = [{ do: 'wait', ms: 100 }]));
    expect(prove(file).remarks).toEqual([expect.stringMatching(/^perfect failed at stages.0.rule.rounds/)]);
  });

  test('a stack that comes too near the variables', () => {
    const { design, image } = built(codeBox());
    const proof = proveDesign(design, { ...image, ramBytes: 1880 }, PEOPLE);
    expect(proof.verdicts.map(({ grade }) => grade)).toEqual(Array(PEOPLE.length).fill('passed'));
    expect(proof.stack.spareBytes).toBe(2048 - 1880 - proof.stack.deepestBytes);
    expect(gradeOfProof(proof)).toBe('failed');
  });
});

test('a lock that stayed shut is shown from before the reward', () => {
  const servo = { type: 'servo', pin: 'D9', lockedDeg: 0, openDeg: 180, travelMs: 100 };
  const [{ replay }] = prove(codeBox((file) => (file.parts.latch = servo))).verdicts;
  expect(replay.fromMs).toBeLessThan(replay.moves.at(-1).atMs);
});

test('the wires that a watched finder cut are whole again afterwards', () => {
  const { design, image } = built(example('wire-cut'));
  const program = { design, image };
  const { key } = design.stages[0].order[0];
  const replay = { moves: [{ key, isClosed: false, atMs: 10 }], fromMs: 0, toMs: 50 };
  const preview = new Preview({ ...program, replay });
  const isWhole = () => preview.frame.boards[0][key].keys[0];
  preview.run(50);
  expect(isWhole()).toBe(false);
  preview.follow(program);
  expect(isWhole()).toBe(true);
});

test('the bench plays a game of chance again just as it went, power cuts and all', () => {
  const { design, image } = built(
    example('simon', ({ stages: [stage], cues }) => {
      stage.levels = [{ length: 12, showMs: 60, gapMs: 60 }];
      stage.cues.intro = cues.powerOn = [];
      cues.reward = [OPEN];
    }),
  );
  const everOpens = ({ replay }) => {
    const preview = new Preview({ design, image });
    preview.setKey({ board: 0, name: 'top' }, true);
    preview.run(100);
    preview.follow({ design, image, replay });
    let isOpen = false;
    for (; preview.frame.replay !== 'over'; preview.run(4))
      isOpen ||= preview.frame.boards[0].latch.lock.isOpen;
    return isOpen || preview.frame.boards[0].latch.lock.isOpen;
  };
  const { verdicts } = proveDesign(design, image, ['perfect', 'clumsy', 'wrong', 'puller']);
  expect(verdicts.map(everOpens)).toEqual([true, true, false, true]);
});
