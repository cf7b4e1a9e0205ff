import { expect, test } from 'vitest';
import { BOARDS } from '../../../src-core/catalog/boards/list';
import { Finder } from '../../../src-core/run/finder/finder';
import { benchAfter, benchOf } from '../../support/boxes';
import { lit } from '../../support/pieces';
import { pulsesOn } from '../../support/probes';
import { winBox } from '../../support/win-box';

const leads = (names) => [...names].map((key) => ({ key }));

/** Plays moves such as "a b -b": a letter parts that wire, and with a minus puts it back. */
function outcomeOf(options, moves) {
  const wires = [...'abcx'].map((name, index) => [name, { type: 'wire', pin: `D${index + 2}` }]);
  const lamps = ['won', 'lost', 'blocked'].map((name, index) => [name, { type: 'led', pin: `A${index}` }]);
  const bench = benchAfter(100, {
    parts: Object.fromEntries([...wires, ...lamps]),
    stages: [
      {
        puzzle: 'wires',
        order: leads('abc'),
        decoys: leads('x'),
        cues: { failed: lit('lost'), blocked: lit('blocked') },
        ...options,
      },
    ],
    cues: { reward: lit('won') },
    sleepAfterMs: 'never',
  });
  for (const move of moves.split(' ')) {
    for (const wire of move.replace('-', '')) bench.key(wire).set(move.startsWith('-'));
    bench.run(100);
  }
  bench.run(400);
  return lamps.map(([name]) => name).find((name) => bench.lamp(name).level > 0) ?? 'playing';
}

const blocks = { wrongWire: 'blocks' };

test.each([
  [{}, 'a b c', 'won'],
  [{}, 'a x', 'lost'],
  [{}, 'a b c x', 'lost'],
  [{ anyOrder: true }, 'c a b', 'won'],
  [{ anyOrder: true }, 'c a -c b', 'playing'],
  [{ anyOrder: true }, 'c x', 'lost'],
  [{ anyOrder: true, decoys: [] }, 'abc', 'lost'],
  [blocks, 'b', 'blocked'],
  [blocks, 'b -b', 'playing'],
  [blocks, 'b -b a b c', 'won'],
  [blocks, 'c a b', 'blocked'],
  [blocks, 'x a b c -x', 'blocked'],
  [blocks, 'a b -a a c', 'blocked'],
  [blocks, 'a b -a -b a b c', 'won'],
  [{ ...blocks, anyOrder: true }, 'b x -x c a', 'won'],
])('with %o, "%s" is %s', (options, moves, outcome) => {
  expect(outcomeOf(options, moves)).toBe(outcome);
});

test('there can be a wire on every pin but that of the lock', () => {
  const pins = BOARDS.uno.pins.slice(3);
  const parts = Object.fromEntries(pins.map((pin) => [pin, { type: 'wire', pin }]));
  const bench = benchOf({
    parts: { ...parts, coil: { type: 'solenoid', pin: 'D2' } },
    stages: [{ puzzle: 'wires', order: leads(pins) }],
    cues: { reward: [{ do: 'open', lock: 'coil' }] },
    sleepAfterMs: 'never',
  });
  const coil = pulsesOn(bench, 'D2');
  winBox(new Finder(bench));
  bench.run(10_000);
  expect(coil).toHaveLength(1);
});
