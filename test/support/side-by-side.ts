/** Small boxes whose stages run side by side, and the moves of a finder who wanders between them. */
import { benchOf, tap } from './boxes';
import { buttons, leds, lit } from './pieces';
import { isLit, says, shown } from './rules';

const wire = (pin) => ({ type: 'wire', pin });

/** Buttons a to e, wires w to z, and four lamps. `red` lights as a stage fails. */
export const sideBySide = (stages, more = {}) => ({
  stageOrder: 'sideBySide',
  ...more,
  parts: {
    ...buttons({ a: 'D2', b: 'D3', c: 'D4', d: 'D5', e: 'D6' }),
    ...{ w: wire('D7'), x: wire('D8'), y: wire('D9'), z: wire('D10') },
    ...leds({ red: 'D11', one: 'A0', two: 'A1', three: 'A2' }),
    screen: { type: 'lcd' },
    ...more.parts,
  },
  stages: stages.map((stage) => ({ ...stage, cues: { failed: lit('red', 300), ...stage.cues } })),
  cues: { choosing: says('choose'), reward: says('won', 5000), ...more.cues },
});

/** Its screen shows its name and its entry. */
export const code = (name, keys, answer, more = {}) => ({
  puzzle: 'code',
  keys: [...keys],
  answers: [answer],
  text: `${name} {entry}`,
  ...more,
});

export const wires = (order, decoys, more = {}) => ({
  puzzle: 'wires',
  order: [...order].map((key) => ({ key })),
  decoys: [...decoys].map((key) => ({ key })),
  ...more,
  cues: { background: says('wires {wiresParted} {mistakes}'), ...more.cues },
});

export const SIGNALS = [
  { key: 'a', lamp: 'one' },
  { key: 'b', lamp: 'two' },
];

export const memory = (more = {}) => ({
  puzzle: 'memory',
  signals: SIGNALS,
  sequence: 'growing',
  rule: { rounds: 4, firstLength: 2, showMs: 100, gapMs: 50 },
  echoMs: 50,
  ...more,
  cues: { intro: [], levelWon: [{ do: 'wait', ms: 300 }], background: says('level {level}'), ...more.cues },
});

export function play(stages, more?) {
  const bench = benchOf(sideBySide(stages, more));
  bench.run(400);
  /** Each move is a button to tap, a wire to part, `+` and a wire to put back, or milliseconds to wait. */
  function after(moves) {
    for (const move of moves.split(' ').filter(Boolean)) {
      if (/^\d/.test(move)) bench.run(Number(move));
      else if (move >= 'a' && move <= 'e') tap(bench, move);
      else {
        bench.key(move.at(-1)).set(move.startsWith('+'));
        bench.run(100);
      }
    }
    return isLit(bench, 'red') ? 'failed' : shown(bench);
  }
  const lamps = () => ['one', 'two', 'three'].map((lamp) => Number(isLit(bench, lamp))).join('');
  return { bench, after, lamps };
}
