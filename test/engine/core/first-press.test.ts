import { describe, expect, test } from 'vitest';
import { gradeOfProof, proveDesign } from '../../../src-core/run/test-play/prove-design';
import { benchAfter, built, tap } from '../../support/boxes';
import { leds, lit } from '../../support/pieces';
import { fallsAsleep, pulsesOn } from '../../support/probes';
import { PEOPLE } from '../../support/test-play';

const DIGITS = [...'1234567890'].map((digit) => `pad.${digit}`);
const CODE = { puzzle: 'code', keys: DIGITS, answers: ['0742'], text: '{entry}' };

/** The blank box, with a keypad and an LCD. */
const boxWith = (stage, more = {}) => ({
  parts: {
    button: { type: 'button', pin: 'D2' },
    pad: { type: 'keypad', rowPins: ['D3', 'D4', 'D5', 'D6'], columnPins: ['D7', 'D8', 'D9'] },
    lcd: { type: 'lcd' },
    ...leds({ won: 'D10', lost: 'D11', barred: 'D12' }),
  },
  startKey: 'any',
  stages: [{ ...stage, cues: { failed: lit('lost', 1000), ...stage.cues } }],
  cues: { reward: lit('won', 60_000) },
  lockOut: { cues: { lockedOut: lit('barred', 1000) } },
  ...more,
});

const waitingBox = (...design: Parameters<typeof boxWith>) => benchAfter(500, boxWith(...design));

/** A space is a pause of one press, and `b` the button. */
function type(bench, symbols, paceMs = 300) {
  for (const symbol of symbols) {
    if (symbol === ' ') bench.run(paceMs);
    else tap(bench, symbol === 'b' ? 'button' : `pad.${symbol}`, 100, paceMs - 100);
  }
}

const stateOf = (bench) => ['won', 'lost', 'barred'].find((lamp) => bench.lamp(lamp).level > 0) ?? 'nothing';

function outcomeOf(bench, limitMs = 5000) {
  bench.runUntil(() => stateOf(bench) !== 'nothing', limitMs);
  return stateOf(bench);
}

describe('a code on a box that starts with any key', () => {
  test.each([
    ['0742', 'won'],
    ['0     742', 'won'],
    ['b0742', 'won'],
    ['#0742', 'won'],
    ['50742', 'won'],
    ['00742', 'won'],
    ['5    074    2', 'won'],
    ['5074   2', 'won'],
    ['742', 'nothing'],
    ['0743', 'lost'],
    ['55074', 'lost'],
    ['b5074', 'lost'],
  ])('"%s" ends in %s', (typed, outcome) => {
    const bench = waitingBox(CODE);
    type(bench, typed);
    expect(outcomeOf(bench)).toBe(outcome);
  });

  test('shows the first symbol, and answers it as any other', () => {
    const bench = waitingBox({ ...CODE, cues: { pressed: lit('barred', 2000) } });
    type(bench, '0 ');
    expect([bench.part('lcd').screen.lines[0].trim(), stateOf(bench)]).toEqual(['0', 'barred']);
  });

  test.each([
    [{ enterKey: 'pad.#' }, '0742#', 'won'],
    [{ enterKey: 'pad.#' }, '50742#', 'won'],
    [{ enterKey: 'pad.#' }, '550742#', 'lost'],
    [{ clearKey: 'pad.*' }, '5*5074', 'lost'],
    [{ rolling: true }, '0742', 'won'],
    [{ answers: ['0'] }, '0', 'won'],
    [{ answers: ['0'] }, '50', 'won'],
    [{ answers: ['1234567890'.repeat(3).slice(0, 24)] }, `5${'1234567890'.repeat(3).slice(0, 24)}`, 'won'],
  ])('with %o, "%s" ends in %s', (options, typed, outcome) => {
    const bench = waitingBox({ ...CODE, ...options });
    type(bench, typed);
    expect(outcomeOf(bench)).toBe(outcome);
  });

  test('may begin with keys that are pressed together', () => {
    const bench = waitingBox({ ...CODE, answers: ['(15)9'] });
    bench.key('pad.1').set(true);
    type(bench, '5');
    bench.key('pad.1').set(false);
    type(bench, ' 9');
    expect(outcomeOf(bench)).toBe('won');
  });

  test.each([
    ['any', '0742'],
    ['button', '0742'],
    [undefined, '0742'],
    [undefined, '50742'],
  ])('asleep, with the start key %s, opens for %s', (startKey, typed) => {
    const bench = waitingBox(CODE, { startKey, sleepAfterMs: 5000 });
    expect(fallsAsleep(bench, 8000)).toBe(true);
    type(bench, typed);
    expect(outcomeOf(bench)).toBe('won');
  });

  test('counts where the stages go in any order, and leaves the choice open', () => {
    const knock = {
      puzzle: 'knock',
      key: 'button',
      gapsMs: [300, 300, 600],
      cues: { won: lit('barred', 500) },
    };
    const code = { ...CODE, cues: { won: lit('won', 500) } };
    const outcomes = ['0742', '0bbb b'].map((typed) => {
      const bench = waitingBox(CODE, { stageOrder: 'anyOrder', stages: [knock, code] });
      type(bench, typed);
      return outcomeOf(bench);
    });
    expect(outcomes).toEqual(['won', 'barred']);
  });

  test.each([200, 700, 1100, 2500])(
    'may be typed through an intro of %i ms, which plays to its end',
    (ms) => {
      const bench = waitingBox({ ...CODE, cues: { intro: lit('barred', ms) } });
      const endsAt = bench.ms + ms;
      type(bench, '0742');
      bench.runUntil(() => stateOf(bench) === 'won', 3000);
      expect([stateOf(bench), bench.ms >= endsAt]).toEqual(['won', true]);
    },
  );

  test.each(['5     55', '55555555'])('is not spoilt by "%s" during an intro', (drummed) => {
    const bench = waitingBox({ ...CODE, cues: { intro: [{ do: 'wait', ms: 3000 }] } });
    type(bench, drummed);
    expect(outcomeOf(bench, 3000)).toBe('nothing');
    type(bench, '0742');
    expect(outcomeOf(bench)).toBe('won');
  });

  test.each([
    ['startOver', 200],
    ['startOver', 800],
    ['startOver', 1500],
    ['retryStage', 0],
    ['retryStage', 500],
  ])('after a failure with %s, is right when begun %i ms later', (afterFailure, ms) => {
    const bench = waitingBox({ ...CODE, afterFailure });
    type(bench, '1234');
    expect(outcomeOf(bench)).toBe('lost');
    bench.run(ms);
    type(bench, '0742');
    expect(outcomeOf(bench)).toBe('won');
  });

  test('opens for nobody who typed it and left before their turn', () => {
    const bench = waitingBox({ ...CODE, cues: { intro: [{ do: 'wait', ms: 6000 }] } });
    type(bench, '0742');
    expect(outcomeOf(bench, 8000)).toBe('nothing');
  });

  test('is not taken again from the last winner', () => {
    const bench = waitingBox(CODE, { startKey: undefined, cues: { reward: lit('won', 100) } });
    const rewards = pulsesOn(bench, 'D10');
    type(bench, '0742     ');
    expect(rewards).toHaveLength(1);
  });
});

describe('the lock-out', () => {
  const guess = (bench, typed) => {
    type(bench, typed);
    bench.run(3000);
    return stateOf(bench);
  };

  test('comes at the fifth wrong code, and not before the last symbol of a right one', () => {
    for (const [fifth, state] of [
      ['1234', 'barred'],
      ['50742', 'won'],
    ]) {
      const bench = waitingBox(CODE);
      const states = ['1111', '52222', '3333', 'b4444', fifth].map((typed) => guess(bench, typed));
      expect(states).toEqual(['nothing', 'nothing', 'nothing', 'nothing', state]);
    }
  });

  test('counts once a code whose time runs out before the verdict', () => {
    const bench = waitingBox(CODE, { timeLimit: { ms: 1500 } });
    const states = Array.from({ length: 5 }, () => guess(bench, '1234'));
    expect(states).toEqual(['nothing', 'nothing', 'nothing', 'nothing', 'barred']);
  });

  test('is not escaped by cutting the power before the verdict', () => {
    const bench = waitingBox(CODE);
    for (let tries = 0; tries < 5; tries++) {
      type(bench, '1234');
      expect(stateOf(bench)).toBe('nothing');
      bench.chip.reset('power');
      bench.run(500);
    }
    expect(stateOf(bench)).toBe('barred');
  });
});

describe.each([
  {
    stage: { puzzle: 'knock', key: 'button', gapsMs: [300, 600, 300], quietMs: 1500 },
    right: [60, 240, 60, 540, 60, 240, 60],
    wrong: [60, 540, 60, 240, 60, 240, 60],
  },
  {
    stage: { puzzle: 'morseEntry', key: 'button', answer: 'K', quietMs: 1500 },
    right: [400, 150, 120, 150, 400],
    wrong: [120, 150, 400, 150, 400],
  },
])('$stage.puzzle on the key that starts the box', ({ stage, right, wrong }) => {
  /** The times are those of the key down and up, in turn. */
  function outcomeAfter(times, cues = {}) {
    const bench = waitingBox({ ...stage, cues });
    for (const [index, ms] of times.entries()) {
      bench.key('button').set(index % 2 === 0);
      bench.run(ms);
    }
    bench.key('button').set(false);
    return outcomeOf(bench);
  }

  test('is right from the first press', () => expect(outcomeAfter(right)).toBe('won'));
  test('is wrong from the first press', () => expect(outcomeAfter(wrong)).toBe('lost'));
  test('is right through an intro', () =>
    expect(outcomeAfter(right, { intro: [{ do: 'wait', ms: 650 }] })).toBe('won'));
  test.each([300, 2500])('is right %i ms after a press that only starts the box', (pauseMs) =>
    expect(outcomeAfter([100, pauseMs, ...right])).toBe('won'),
  );
  test('is wrong with one more press after that', () =>
    expect(outcomeAfter([100, 300, 100, 300, ...right])).toBe('lost'));
  test('is not lost by starting the box', () => expect(outcomeAfter([100])).toBe('nothing'));
});

test.each(['1', '1111'])('the finders are not misled where the first key begins the code %s', (answer) => {
  const file = boxWith({ ...CODE, answers: [answer] });
  delete file.parts.button;
  const { design, image } = built({ ...file, cues: { reward: lit('won', 500) } });
  // Not the weather, whose flickering key enters such a code.
  expect(gradeOfProof(proveDesign(design, image, PEOPLE))).not.toBe('failed');
});
