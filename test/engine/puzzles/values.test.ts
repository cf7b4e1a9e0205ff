import { expect, test } from 'vitest';
import { tap } from '../../support/boxes';
import { leds } from '../../support/pieces';
import {
  add,
  append,
  isLit,
  onChange,
  onlyIf,
  onPress,
  says,
  shown,
  startRuleBox,
} from '../../support/rules';

/** The screen shows the values in every phase, and then how often the first of them has changed. */
function watch(values, stage, more = {}) {
  const text = `${values.map((name) => `{${name}}`).join(' ')} / {n}`;
  const showing = (word, ms?) => says(`${word}${text}`, ms);
  const cues = { background: showing(''), won: showing('W ', 400), failed: showing('F ', 400) };
  return startRuleBox({
    rules: [onChange(values[0], add('n'))],
    stages: [
      { ...stage, cues: { ...cues, ...stage.cues } },
      { puzzle: 'own', rules: [onPress('c', { do: 'win' })], cues: { background: showing('next ') } },
    ],
    ...more,
  });
}

const seenAfter = (bench, moves) => moves.map((move) => (move(), shown(bench)));
const taps = (bench, keys) => [...keys].map((key) => () => tap(bench, key));
const passing = (bench, ms) => () => bench.run(ms);

const WIRES = {
  x: { type: 'wire', pin: 'D10' },
  y: { type: 'wire', pin: 'D11' },
  z: { type: 'wire', pin: 'D12' },
};
const wires = { puzzle: 'wires', order: [{ key: 'x' }, { key: 'y' }], decoys: [{ key: 'z' }] };
const setting = (bench, key, isClosed) => () => (bench.key(key).set(isClosed), bench.run(60));

test('wires are counted as they are parted and put back, up to the next stage', () => {
  const bench = watch(
    ['wrongWires', 'wiresParted', 'score'],
    { ...wires, wrongWire: 'blocks' },
    { parts: WIRES },
  );
  const [part, mend] = [false, true].map((isClosed) => (key) => setting(bench, key, isClosed));
  expect(
    seenAfter(bench, [part('x'), part('z'), mend('z'), part('y'), passing(bench, 200), passing(bench, 1500)]),
  ).toEqual(['0 1 1 / 0', '1 2 1 / 1', '0 1 1 / 2', '0 2 2 / 2', 'W 0 2 2 / 2', 'next 0 0 0 / 2']);
});

test('the wire that ends a game is still counted in the failed cue, and no longer in the next game', () => {
  const bench = watch(['wrongWires', 'wiresParted'], wires, { parts: WIRES });
  expect(
    seenAfter(bench, [setting(bench, 'z', false), setting(bench, 'z', true), passing(bench, 1000)]),
  ).toEqual(['F 1 1 / 1', 'F 1 1 / 1', '0 0 / 0']);
});

test('a code counts its symbols, where keys pressed together are one', () => {
  const bench = watch(['entryLength'], {
    puzzle: 'code',
    keys: ['a', 'b'],
    answers: ['(12)12'],
    mistakesAllowed: 1,
  });
  const chord = () => (bench.key('a').set(true), tap(bench, 'b'), bench.key('a').set(false), bench.run(60));
  expect(
    seenAfter(bench, [...taps(bench, 'aaa'), chord, ...taps(bench, 'ab'), passing(bench, 1500)]),
  ).toEqual(['1 / 1', '2 / 2', '0 / 3', '1 / 4', '2 / 5', 'W 3 / 6', 'next 0 / 7']);
});

test.each([
  ['knocks', { puzzle: 'knock', gapsMs: [200, 400, 200, 200] }],
  ['Morse marks', { puzzle: 'morseEntry', answer: 'K' }],
])('%s are counted until the try is judged', (_, stage) => {
  const bench = watch(['entryLength'], { ...stage, key: 'a', quietMs: 1000, mistakesAllowed: 1 });
  expect(seenAfter(bench, [...taps(bench, 'aa'), passing(bench, 1000)])).toEqual(['1 / 1', '2 / 2', '0 / 3']);
});

const signals = [
  { key: 'a', lamp: 'red' },
  { key: 'b', lamp: 'green' },
];

test('a rule hears each signal of a memory game, shown or answered', () => {
  const stage = {
    puzzle: 'memory',
    signals,
    sequence: 'fixed',
    fixedKeys: ['b', 'a'],
    levels: [{ length: 2, showMs: 100, gapMs: 50 }],
    rules: [onChange('signal', onlyIf({ value: 'signal', atLeast: 1 }, append('m', 'signal')))],
    cues: { intro: [] },
  };
  const bench = watch(['signal', 'entryLength', 'm'], stage);
  expect(
    seenAfter(bench, [passing(bench, 0), ...taps(bench, 'b'), passing(bench, 100), ...taps(bench, 'b')]),
  ).toEqual(['0 0 21 / 4', '2 1 212 / 5', '0 1 212 / 6', '2 2 2122 / 7']);
  bench.run(100);
  expect(shown(bench)).toBe('F 0 2 2122 / 8');
});

test('the signal of a reaction game is its lit target', () => {
  const bench = watch(['signal'], { puzzle: 'reaction', targets: signals, randomPauseMs: 0 });
  for (const hits of [0, 1, 2]) {
    expect(shown(bench)).toBe(`0 / ${2 * hits}`);
    bench.runUntil(() => signals.some(({ lamp }) => isLit(bench, lamp)), 1000);
    const place = signals.findIndex(({ lamp }) => isLit(bench, lamp));
    expect(shown(bench)).toBe(`${place + 1} / ${2 * hits + 1}`);
    tap(bench, signals[place].key);
  }
});

test('lights-out counts its lit lamps', () => {
  const cells = [...signals, { key: 'c', lamp: 'blue' }];
  const stage = { puzzle: 'lightsOut', layout: 'line', cells, start: 'fixed', startLit: ['red'] };
  const bench = watch(['lampsLit', 'moves'], stage, { parts: leds({ blue: 'D7' }) });
  expect(seenAfter(bench, [passing(bench, 0), ...taps(bench, 'ba')])).toEqual([
    '1 0 / 1',
    '2 1 / 2',
    '2 2 / 2',
  ]);
});
