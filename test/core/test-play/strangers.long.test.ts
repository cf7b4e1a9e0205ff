/** What a finder who knows the design must still sit through, and where they must not be held up. */
import { describe, expect, test } from 'vitest';
import { example, problemsOf } from '../../support/boxes';
import { OPEN } from '../../support/pieces';
import { PEOPLE, prove, remarkOn } from '../../support/test-play';

const HOUR_MS = 3_600_000;
const YEARS = {
  do: 'repeat',
  times: 10_000,
  steps: [{ do: 'repeat', times: 3, steps: [{ do: 'wait', ms: HOUR_MS }] }],
};

/** `change` gets the example's first stage, and then all of it. */
const changed = (name, change) => example(name, (file) => void change(file.stages[0], file));
const limited = (name, ms, more = {}) =>
  changed(name, (stage) => Object.assign(stage, { timeLimit: { ms }, ...more }));

const withClue = (wrap) =>
  changed('hear-and-type', (stage) => {
    Object.assign(stage, { timeLimit: { ms: 5000 }, randomLength: 8 });
    stage.cues.background = wrap(stage.cues.background, stage.keys[0]);
  });

describe('a finder waits', () => {
  test.each([
    [
      'for a random code in Morse',
      limited('hear-and-type', 5000, { randomLength: 8 }),
      /^failed at stages.0.timeLimit.ms: .* the clue takes 15.5 s/,
    ],
    [
      'also where a key must be held for it',
      withClue((clue, key) => [{ do: 'if', key, steps: clue }]),
      /^failed at stages.0.timeLimit.ms: .* the clue takes/,
    ],
    [
      'or pressed first',
      withClue((clue) => [{ do: 'wait', until: 'press' }, ...clue]),
      /^failed at stages.0.timeLimit.ms: .* the clue takes/,
    ],
    [
      'in vain for {code} in the intro',
      changed('hear-and-type', (stage) =>
        Object.assign(stage, {
          randomLength: undefined,
          answers: ['1122'],
          symbols: undefined,
          cues: { intro: stage.cues.background },
        }),
      ),
      /^warning at stages.0.cues.intro.*: .* {code} is empty/,
    ],
    [
      'for no longer than it lasts',
      limited('hear-and-type', 18_500, { randomLength: 8 }),
      /^Reached the reward in 18/,
    ],
    [
      'for the clue to some wires',
      limited('wire-cut', 5000),
      /^failed at stages.0.timeLimit.ms: .* the clue takes/,
    ],
    [
      'for the scores of their guesses',
      limited('mastermind', 3000),
      /^failed at stages.0.timeLimit.ms: .* each guess takes/,
    ],
    [
      'to read each question',
      limited('quiz', 5000),
      /^failed at stages.0.timeLimit.ms: .* reading question 2 takes/,
    ],
    [
      'for one to scroll to its end',
      changed('quiz', (stage, file) => {
        file.parts.screen.type = 'lcd';
        file.sleepAfterMs = 5000;
      }),
      /^failed at sleepAfterMs: .* reading question 1 takes 7.\d s/,
    ],
    [
      'for a GPS fix',
      limited('reverse-geocache', 20_000),
      /^failed at stages.0.timeLimit.ms: .* GPS fix takes 30 s/,
    ],
    [
      'longer than the box searches',
      changed('reverse-geocache', (stage) => (stage.fixTimeoutMs = 10_000)),
      /^failed at stages.0.fixTimeoutMs: .* gives up after 10 s/,
    ],
  ])('%s', (_, file, remark) => {
    expect(remarkOn(file)).toMatch(remark);
  });
});

test.each([
  ['only once the game is lost', (stage) => (stage.cues = { failed: stage.cues.background.slice(0, 1) })],
  ['before it is drawn', (stage) => (stage.cues = { intro: stage.cues.background })],
  [
    'in blinks that have no letters',
    (stage) => (stage.cues.background = [{ do: 'blinks', text: '{code}', lamps: ['lamp'] }]),
  ],
])('a random code has no clue if it is told %s', (_, change) => {
  const file = changed('hear-and-type', change);
  expect(remarkOn(file)).toMatch(/^warning at stages.0.cues.background: .* can only guess/);
  expect(problemsOf(file).map(({ message }) => message)).toContainEqual(
    expect.stringMatching(/^Nothing gives/),
  );
});

test('Code breaker needs enough guesses', () => {
  expect(remarkOn(changed('mastermind', (stage) => (stage.mistakesAllowed = 1)))).toMatch(
    /^warning at stages.0.mistakesAllowed/,
  );
});

describe('a cue of years', () => {
  test.each([
    [
      'at power-on',
      (_, { cues }) => (cues.powerOn = [YEARS]),
      /^failed at cues.powerOn: .* waiting for 3 years/,
    ],
    [
      'on a condition',
      (_, { cues }) => (cues.powerOn = [{ do: 'if', value: 'powerUps', atLeast: 3, steps: [YEARS] }]),
      /^failed at cues.powerOn/,
    ],
    ['before the lock opens', (_, { cues }) => cues.reward.unshift(YEARS), /^failed at cues.reward/],
    [
      'within the step that opens it',
      (_, { cues }) => (cues.reward = [{ do: 'repeat', times: 2, steps: [YEARS, OPEN] }]),
      /^failed at cues.reward: .* 3 years/,
    ],
    [
      'before a padlock code',
      (_, { cues }) => cues.reward.push(YEARS, { do: 'blinks', text: '582', lamps: ['lamp'] }),
      /^failed at cues.reward: .* 3 years/,
    ],
    [
      'before a clue',
      (stage) => (stage.cues.background = [YEARS, { do: 'morse', text: 'A', lamps: ['lamp'] }]),
      /^failed at stages.0.cues.background: .* 3 years for the clue/,
    ],
    [
      'after the lock has opened',
      (_, { cues }) => cues.reward.push(YEARS),
      /^warning at cues.reward: .* lasts 3 years/,
    ],
    [
      'is no step of an hour that a key ends',
      (stage) => (stage.cues.intro = [{ do: 'wait', ms: HOUR_MS, until: 'press' }]),
      /^Reached the reward/,
    ],
  ])('%s', (_, change, remark) => {
    expect(remarkOn(changed('morse-key', change))).toMatch(remark);
  });

  test('after a failure holds no finder up', () => {
    const file = changed('hear-and-type', (stage) => (stage.cues.failed = [YEARS]));
    expect(prove(file, file, PEOPLE).remarks).toEqual([
      expect.stringMatching(/^perfect warning at stages.0.cues.failed/),
    ]);
  });
});

describe('a prize for a score', () => {
  const from = (atLeast, step = OPEN) => [{ do: 'if', value: 'score', atLeast, steps: [step] }];
  const says = (text) => ({ do: 'show', text });
  const endless = (cues, reward = [], parts = { latch: { type: 'servo', pin: 'D9' } }) =>
    changed('two-colour', (stage, file) => {
      Object.assign(file.parts, parts);
      Object.assign(stage.rule, { showMs: 200, gapMs: 200 });
      stage.cues = { intro: [], levelWon: [{ do: 'wait', ms: 200 }], ...cues };
      file.cues.reward = reward;
    });

  test.each([
    ['when the game is lost', endless({ failed: from(7) }), /^Scored 7 in .*, and "latch" opened.$/],
    [
      'between two rounds',
      endless({ levelWon: [{ do: 'wait', ms: 200 }, ...from(2)] }),
      /^Scored 2 in .*, and "latch" opened.$/,
    ],
    [
      'that is a number',
      endless({ failed: from(2, { do: 'show', text: '4719' }) }, [], {}),
      /^Scored 2 .* earns the prize.$/,
    ],
    ['that is a word', endless({ failed: from(2, says('OAK')) }, [], {}), /^Scored 2 .* the prize.$/],
    [
      'that is not a lesser number',
      endless({ failed: [...from(2, says('100')), ...from(50, says('4719'))] }, [], {}),
      /^warning at .* score of 50/,
    ],
    [
      'that comes after years',
      endless({ failed: [YEARS, ...from(2, says('4719'))] }, [], {}),
      /^failed at stages.0.cues.failed: .* 3 years/,
    ],
    [
      'that only a loser gets',
      changed('two-colour', (stage, { cues }) => {
        Object.assign(stage.rule, { rounds: 3, showMs: 200, gapMs: 200 });
        stage.cues = { failed: from(2, says('4719')) };
        cues.reward = [];
      }),
      /^warning at stages.0.cues.failed.0.steps.0.text: .* 4719 only on a condition/,
    ],
    [
      'beside a reward that never plays',
      endless({ failed: from(2) }, [OPEN]),
      /^warning at cues.reward: Scored 2 .* opened/,
    ],
    [
      'that is out of reach',
      endless({ failed: from(50) }),
      /^warning at stages.0.cues.failed.0.steps.0: .* score of 50/,
    ],
    [
      'that the lock is too slow for',
      endless({ failed: from(2) }, [], {
        latch: { type: 'servo', pin: 'D9', lockedDeg: 0, openDeg: 180, travelMs: 100 },
      }),
      /^failed at .*: The finder scored 2, but "latch" did not open/,
    ],
  ])('%s', (_, file, remark) => {
    expect(remarkOn(file)).toMatch(remark);
  });

  test('in a race against the clock passes every finder', () => {
    const file = changed('quick-hands', (stage, { cues }) => {
      Object.assign(stage, { hits: 20, timeLimit: { ms: 15_000 } });
      stage.cues.failed = from(4);
      cues.reward = [];
    });
    const { remarks, verdicts } = prove(file, file, PEOPLE);
    expect(remarks).toEqual([]);
    expect(verdicts[0].text).toMatch(/^Scored \d+ in 16 s, and "latch" opened/);
  });

  test('of wires parted is earned', () => {
    const file = changed('wire-cut', (stage) => (stage.cues = { failed: from(3) }));
    expect(prove(file).remarks).toEqual([]);
  });
});

test('a padlock code that the reward gives only after failures is a warning', () => {
  const steps = [{ do: 'blinks', text: '582', lamps: ['lamp'] }];
  const file = changed('morse-key', (_, { cues }) => cues.reward.push({ do: 'if', atLeast: 3, steps }));
  expect(remarkOn(file)).toMatch(/^warning at cues.reward.* 582 only on a condition/);
});

test.each(['button', 'wire'])(
  'each board of a ring whose power-on cue waits for a key gets a press of its %s',
  (type) => {
    const file = changed('ring-boards', (_, { parts, cues }) => {
      parts.ring.boards = 4;
      parts.key.type = type;
      cues.powerOn = [{ do: 'wait', until: 'press' }];
    });
    expect(remarkOn(file)).toMatch(/^Reached the reward/);
  },
);

test.each([
  [
    'overlap',
    'N 49° 56.051 E 008° 38.564',
    /^warning at stages.0.places.1.radiusM: .* places 1 and 2 overlap/,
  ],
  ['only come near', 'N 49° 56.061 E 008° 38.564', /^Reached the reward in 1 min/],
])('two places whose circles %s', (_, at, remark) => {
  expect(remarkOn(changed('reverse-geocache', ({ places }) => (places[1].at = at)))).toMatch(remark);
});

test('a beacon with no key passes, though it sends the final to all, and only after a pause', () => {
  const file = {
    parts: { lamp: { type: 'led', pin: 'D5' } },
    cues: {
      waiting: [
        { do: 'wait', ms: 30_000 },
        { do: 'morse', text: '{final}', lamps: ['lamp'] },
      ],
    },
    sleepAfterMs: 'never',
    cache: { final: 'N 49° 56.031 E 008° 38.564' },
  };
  expect(prove(file).remarks).toEqual([]);
});
