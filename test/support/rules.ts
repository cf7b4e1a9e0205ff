/** Small boxes made of rules, whose counters are read off their screen. */
import { benchOf } from './boxes';
import { buttons, leds, lit, OPEN } from './pieces';

export const set = (counter, change) => ({ do: 'set', counter, ...change });
export const add = (counter, number = 1) => set(counter, { add: number });
/** Writes one more digit at its end, which tells the order in which steps ran. */
export const append = (counter, digit) => [set(counter, { multiplyBy: 10 }), add(counter, digit)];
export const onlyIf = (condition, steps, otherwise?) => ({ do: 'if', ...condition, steps, else: otherwise });
export const wait = (ms) => ({ do: 'wait', ms });
export const go = (stage) => ({ do: 'go', stage });
export const [WIN, FAIL] = [{ do: 'win' }, { do: 'fail' }];
export const forever = (steps) => ({ do: 'repeat', times: 'forever', steps });

export const onPress = (keys, ...steps) => ({ when: 'press', keys: [keys].flat(), steps: steps.flat() });
export const onStart = (...steps) => ({ when: 'start', steps: steps.flat() });
export const onChange = (value, ...steps) => ({ when: 'change', value, steps: steps.flat() });
export const every = (ms, ...steps) => ({ when: 'every', ms, steps: steps.flat() });

export const says = (text, ms = 1000) => [{ do: 'show', text, ms }];

/** It shows the counters `n` and `m`, and lights `red` as it fails. */
export const ownStage = (rules, more = {}) => ({
  puzzle: 'own',
  rules,
  ...more,
  cues: { background: says('{n} {m}'), failed: lit('red', 300), ...more.cues },
});

/** Keys a, b and c, lamps red and green, a screen and a latch. It begins by itself unless it is given a start key. */
export const ruleBox = (more) => ({
  ...more,
  parts: {
    ...buttons({ a: 'D2', b: 'D3', c: 'D4' }),
    ...leds({ red: 'D5', green: 'D6' }),
    screen: { type: 'lcd' },
    latch: { type: 'solenoid', pin: 'D9' },
    ...more.parts,
  },
  counters: { n: {}, m: {}, ...more.counters },
  cues: { waiting: says('wait {n} {m}'), reward: [OPEN, ...says('won {n} {m}', 2000)], ...more.cues },
});

/** Once its screen is up. */
export function startRuleBox(more) {
  const bench = benchOf(ruleBox(more));
  bench.run(400);
  return bench;
}

export const playRules = (rules, more = {}) => startRuleBox({ ...more, stages: [ownStage(rules)] });

/** Gives the screen time to catch up. */
export function shown(bench) {
  bench.run(70);
  return bench.part('screen').screen.lines.join(' ').trim();
}

export const isLit = (bench, lamp) => bench.lamp(lamp).level > 0.5;
