import { expect, test } from 'vitest';
import { designShape } from '../../../src-core/design/schema/design';
import { freshValue } from '../../../src-core/studio/editing/fresh-value';
import { edited, example, problemsOf } from '../../support/boxes';
import { buttons } from '../../support/pieces';

const onKeypad = (secret) =>
  example('keypad-code', (file) => (file.owner = { keys: [...secret].map((key) => `pad.${key}`) }));

test.each([
  ['55555', 'plain sight|in the game'],
  ['5555555555555555', 'plain sight|in the game'],
  ['55556', 'repeats itself'],
  ['12345', 'runs along the keys'],
  ['12121', 'repeats itself'],
  ['123123', 'repeats itself'],
  ['194', 'make it 5 presses long'],
])('refuses %s on the keypad', (secret, why) => {
  expect(problemsOf(onKeypad(secret))).toMatchObject([
    { severity: 'error', message: expect.stringMatching(why) },
  ]);
});

test.each(['19402', '**00*', '19555', '112233'])('takes %s on the keypad', (secret) => {
  expect(problemsOf(onKeypad(secret))).toEqual([]);
});

const box = (parts, startKey, stage?) => ({
  name: 'Mine',
  parts: { ...buttons({ a: 'D2', b: 'D3' }), latch: { type: 'servo', pin: 'D9' }, ...parts },
  startKey,
  stages: [{ puzzle: 'code', symbols: 'ab', answers: ['abbabaab'], ...(stage ?? { keys: ['a', 'b'] }) }],
  cues: { reward: [{ do: 'open', lock: 'latch' }] },
  owner: { keys: ['mine'], teachKey: 'mine' },
});
const reeds = { mine: { type: 'reed', pin: 'D4' }, theirs: { type: 'reed', pin: 'D5' } };
const sockets = {
  mine: { type: 'jumper', pin: 'D4', otherPin: 'D5' },
  theirs: { type: 'resistorLead', pin: 'A0', ohms: 10_000 },
};
const knob = { mine: { type: 'potentiometer', pin: 'A0', onFrom: 900 } };

test.each([
  [
    'the knob of the game',
    box(knob, 'b', { dial: 'mine', dialKey: 'a' }),
    'Finders use "mine"',
    'reed switch',
  ],
  ['a reed switch, where finders bring a magnet', box(reeds, 'theirs'), 'bring a magnet', 'button'],
  ['a socket, where finders have leads', box(sockets, 'theirs'), 'every socket', 'reed switch'],
])('refuses %s, and mends it', (_, file, why, remedy) => {
  const errorsOf = (each) => problemsOf(each).filter(({ path }) => path[0] === 'owner');
  const [problem, ...others] = errorsOf(file);
  expect([problem.severity, problem.fix.label, others]).toEqual(['error', `Use a new, hidden ${remedy}`, []]);
  expect(problem.message).toContain(why);
  const mended = edited(file, problem.fix.edits);
  expect([errorsOf(mended), mended.owner]).toEqual([[], { keys: ['hidden'], teachKey: 'hidden' }]);
});

test('the studio starts with a spare reed switch only where finders bring no magnet', () => {
  const startsWith = (startKey) => freshValue(designShape.fields.owner, box(reeds, startKey)).keys;
  expect([startsWith('a'), startsWith('theirs')]).toEqual([['mine'], ['']]);
});
