import { describe, expect, test } from 'vitest';
import { STEADY_HANDS } from '../../../src-core/run/finder/finder';
import { followOthers } from '../../../src-core/run/test-play/next-finder/follow-others';
import { proveDesign } from '../../../src-core/run/test-play/prove-design';
import { winOutright } from '../../../src-core/run/test-play/trials';
import { WatchedBox } from '../../../src-core/run/test-play/watched-box';
import { Preview } from '../../../src-core/studio/bench/preview';
import { built, example } from '../../support/boxes';
import { remarkOn } from '../../support/test-play';

const PASSED = /^Came after a quitter, a loser and a winner, and had to solve it all/;

/** `imageOf` stands in for an engine that has gone wrong. */
function nextFinderAt(file, imageOf = file) {
  const { design, image } = built(file);
  const perfect = new WatchedBox(design, image, STEADY_HANDS, { isStranger: false });
  winOutright(perfect);
  const winning = perfect.finder.moves.filter(({ atMs }) => atMs < perfect.rewardAtMs);
  return remarkOn(file, (box) => followOthers(box, winning), imageOf);
}

const boxOf = (stages, more = {}) => ({
  parts: {
    left: { type: 'switch', pin: 'D2' },
    right: { type: 'switch', pin: 'D3' },
    check: { type: 'button', pin: 'D4' },
    other: { type: 'button', pin: 'D5' },
    magnet: { type: 'reed', pin: 'D6' },
    red: { type: 'wire', pin: 'D7' },
    blue: { type: 'wire', pin: 'D8' },
    latch: { type: 'solenoid', pin: 'D9' },
  },
  stages,
  cues: { reward: [{ do: 'open', lock: 'latch' }] },
  ...more,
});
const code = { puzzle: 'code', keys: ['check', 'other'], answers: ['2121'] };
const wires = (...keys) => ({ puzzle: 'wires', order: keys.map((key) => ({ key })) });

test('watching says who is at the box', () => {
  const { design, image } = built(boxOf([code]));
  const { replay } = proveDesign(design, image, ['perfect', 'next']).verdicts.at(-1);
  const preview = new Preview({ design, image, replay });
  const seen = new Set();
  for (; preview.frame.replay !== 'over'; preview.run(50)) seen.add(preview.frame.caption);
  expect([...seen].join(' ')).toMatch(/^A quitter.* The next finder.* A loser.* A winner.* The next finder/);
});

describe('after a quitter', () => {
  test.each([['never'], [5000]])('a box that sleeps after %s has a whole puzzle', (sleepAfterMs) => {
    const stages = [wires('red', 'blue'), { ...code, afterFailure: 'retryStage' }];
    expect(nextFinderAt(boxOf(stages, { sleepAfterMs }))).toMatch(PASSED);
  });

  test('a box that keeps the game fails', () => {
    const sleeping = (sleepAfterMs) => boxOf([code], { sleepAfterMs });
    expect(nextFinderAt(sleeping(5000), sleeping(86_400_000))).toMatch(
      /^failed at sleepAfterMs: .* still had the last finder's game/,
    );
  });

  test('a box that opens at the one wire that was left fails', () => {
    const withWires = (...keys) => boxOf([wires(...keys)], { sleepAfterMs: 'never' });
    expect(nextFinderAt(withWires('red', 'blue'), withWires('blue'))).toMatch(
      /^failed at stages.0: The next finder won stage 1 by the one move/,
    );
  });

  test('a box that stays awake for hours is a warning', () => {
    expect(nextFinderAt(boxOf([code], { sleepAfterMs: 7_200_000 }))).toMatch(
      /^warning at sleepAfterMs: .* whoever comes within 2 h can finish/,
    );
  });
});

test("a loser's lock-out is over when the next finder comes", () => {
  expect(nextFinderAt(boxOf([code], { lockOut: { afterFailures: 1, ms: 600_000 } }))).toMatch(PASSED);
});

describe('after a winner', () => {
  const pattern = (...keys) => ({ puzzle: 'pattern', keys, holdMs: 200 });
  const [LEFT, RIGHT, CHECK] = [{ key: 'left' }, { key: 'right', on: false }, { key: 'check' }];

  test.each([
    ['switches', [pattern(LEFT, RIGHT)]],
    ['switches and a check button', [pattern(LEFT, RIGHT, CHECK)]],
    ['a switch and a magnet, after a code', [code, pattern(LEFT, { key: 'magnet' })]],
    ['a button and a decoy', [pattern(RIGHT, CHECK)]],
  ])('a pattern of %s is a puzzle again', (_, stages) => {
    expect(nextFinderAt(boxOf(stages))).toMatch(/^Came after .*a winner, and had to solve it all/);
  });

  test('a box that takes a button that sprang back for an undoing fails', () => {
    const file = boxOf([pattern(LEFT, RIGHT, CHECK)], { startKey: 'other' });
    const forgetful = { ...file, parts: { ...file.parts, left: { type: 'reed', pin: 'D2' } } };
    expect(nextFinderAt(file, forgetful)).toMatch(/^failed at stages.0: The next finder won stage 1/);
  });

  test('a ring that is left on with an endless reward fails', () => {
    const file = example('ring-boards', (ring) => {
      ring.parts.ring.boards = 4;
      ring.power = { betweenFinds: 'leftOn' };
      ring.cues.reward = [{ do: 'repeat', times: 'forever', steps: [{ do: 'wait', ms: 100 }] }];
    });
    expect(remarkOn(file, (box) => followOthers(box, []))).toMatch(
      /^failed at cues.reward: The reward never ends/,
    );
  });
});
