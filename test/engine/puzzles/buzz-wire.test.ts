import { expect, test } from 'vitest';
import { benchAfter, tap } from '../../support/boxes';
import { buttons, leds, lit } from '../../support/pieces';

function play(moves, mistakesAllowed = 3) {
  const bench = benchAfter(200, {
    parts: { ...buttons({ start: 'D2', wire: 'D3', finish: 'D4' }), ...leds({ won: 'D5', lost: 'D6' }) },
    stages: [
      {
        puzzle: 'buzzWire',
        startKey: 'start',
        wireKey: 'wire',
        finishKey: 'finish',
        mistakesAllowed,
        cues: { failed: lit('lost') },
      },
    ],
    cues: { reward: lit('won') },
  });
  for (const [key, holdMs, restMs] of moves) {
    if (key) tap(bench, key, holdMs, 0);
    bench.run(restMs);
  }
  return ['won', 'lost'].find((lamp) => bench.lamp(lamp).level > 0) ?? 'playing';
}

const START = ['start', 100, 100];
const WAIT = [undefined, 0, 2000];
const FINISH = [WAIT, ['finish', 100, 100]];
const touches = (count, holdMs, restMs) => Array(count).fill(['wire', holdMs, restMs]);

test.each([
  ['three touches', touches(3, 200, 500), 'won'],
  ['four brushes of 3 ms', touches(4, 3, 600), 'lost'],
  ['a drag of 1.4 s', touches(1, 1400, 0), 'lost'],
  ['a drag of 0.6 s', touches(1, 600, 0), 'lost'],
  ['a drag that chatters', touches(70, 6, 14), 'lost'],
  ['a drag in hops', touches(3, 350, 150), 'lost'],
  ['a drag, and a new start', [...touches(1, 700, 100), START], 'won'],
])('a run with %s', (_name, moves, outcome) => {
  expect(play([START, ...moves, ...FINISH])).toBe(outcome);
});

test('a drag does not win where any number of touches is allowed', () => {
  expect(play([START, ...touches(1, 1400, 0), ...FINISH], 'any')).toBe('lost');
});

test('a spike neither starts a run nor finishes it', () => {
  expect(play([['start', 15, 100], ...FINISH])).toBe('playing');
  expect(play([START, WAIT, ['finish', 15, 100]])).toBe('playing');
});
