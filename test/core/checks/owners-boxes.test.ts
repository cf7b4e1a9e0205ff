import { expect, test } from 'vitest';
import { built } from '../../support/boxes';
import { exampleWith, testProblems } from './one-problem';

testProblems('keypad-code', [
  ['error', { 'stages.0.answers': ['12A'] }, 'stages.0.answers.0', 'cannot enter "A"'],
  ['error', { 'stages.0.answers': [] }, 'stages.0.answers', 'answers or a random code'],
  ['error', { 'stages.0.symbols': '123' }, 'stages.0.symbols', '10 keys and 3 symbols'],
  ['error', { 'stages.0.rolling': true, lockOut: undefined }, 'stages.0.enterKey', 'needs no enter key'],
  ['error', { 'owner.keys': ['pad.1', 'pad.2'] }, 'owner.keys', 'make it 5 presses long'],
  ['error', { 'owner.teaches': 2 }, 'owner.teaches', 'can be taught'],
  ['error', { 'parts.pad.columnPins.0': 'D2' }, 'parts.pad.columnPins.0', 'already used'],
  ['error', { 'lockOut.cues.lockedOut.0.text': 'C:\\' }, 'lockOut.cues.lockedOut.0.text', 'cannot show'],
]);

testProblems('hear-and-type', [
  [
    'warning',
    { 'stages.0.cues.background': [] },
    'stages.0.randomLength',
    'Nothing gives this random code away',
  ],
  ['error', { 'cues.reward.2.steps.0.text': 'pi' }, 'cues.reward.2.steps.0.text', 'no digit'],
]);

testProblems('mastermind', [
  [
    'warning',
    { 'parts.latch.opensWithoutPower': false },
    'parts.latch.opensWithoutPower',
    'opens whenever power is lost',
  ],
]);

testProblems('safe-dial', [
  ['error', { 'parts.knob.positions': 6 }, 'stages.0.symbols', 'fewer places'],
  ['error', { 'cues.reward.1.text': '{distance}' }, 'cues.reward.1.text', 'cannot show "k" or "m"'],
]);

test('the final coordinates reach the questions and choices of a quiz too', () => {
  const changes = {
    'stages.0.questions.0.question': 'At {final}?',
    'stages.0.questions.1.choices.0': '{final}',
    cache: { final: '49.93,8.64' },
  };
  const flash = Buffer.from(built(exampleWith('quiz', changes)).image.bytes).toString('latin1');
  expect(flash.split('55.800')).toHaveLength(3);
});

testProblems('shine-a-light', [
  ['error', { 'parts.eye.pin': 'D4' }, 'parts.eye.pin', 'cannot measure'],
  ['error', { startKey: undefined }, 'stages.0', 'Sunrise'],
  ['error', { 'stages.0.dials.0.from': 0 }, 'stages.0.dials.0.from', 'without being touched'],
]);

testProblems('quiz', [
  ['error', { 'stages.0.questions.0.answer': 4 }, 'stages.0.questions.0.answer', 'only 3 choices'],
  ['error', { 'stages.0.questions.1.choices.0': '5 π' }, 'stages.0.questions.1.question', 'cannot show "π"'],
]);

testProblems('secret-knock', [
  ['error', { 'stages.0.quietMs': 900 }, 'stages.0.quietMs', 'in the middle of the rhythm'],
  ['warning', { 'stages.0.gapsMs': [400, 300, 400, 400, 350] }, 'stages.0.gapsMs', 'steady drip'],
  ['warning', { 'stages.0.gapsMs': [200, 600, 200] }, 'stages.0.gapsMs', 'so short a rhythm'],
  [
    'warning',
    { 'stages.0.gapsMs': [400, 300, 400, 800], 'stages.0.tolerancePercent': 40 },
    'stages.0.tolerancePercent',
    'so much tolerance',
  ],
]);
testProblems('morse-key', [['error', { 'stages.0.answer': 'SHE' }, 'stages.0.answer', 'has both']]);

testProblems('reverse-geocache', [
  ['error', { 'parts.gps': undefined }, 'stages.0', 'needs a GPS'],
  ['error', { startKey: undefined }, 'stages.0.tries', 'use up its tries'],
  ['error', { 'stages.0.places.1.at': 'N 49 55.4AB E 8 39.870' }, 'stages.0.places.1.at', 'formula'],
]);

testProblems('three-puzzles', [
  ['error', { 'cache.final': undefined }, 'cues.reward.0.text', 'has none'],
  ['warning', { 'cache.posted': 'N 49 54.290 E 8 38.564' }, 'cache.final', '3.23 km'],
  ['error', { 'cache.gcCode': 'GC1O23' }, 'cache.gcCode', 'no I, L, O'],
]);

testProblems('six-wires', [
  ['warning', { 'stages.0.notInPublic': false }, 'stages.0.timeLimit', 'for a bomb'],
  ['warning', { 'stages.0.timeLimit.mistakeCostsMs': 5000 }, 'stages.0.wrongWire', 'cannot stop guessing'],
]);

testProblems('wire-cut', [
  ['warning', { timeLimit: {} }, 'timeLimit', 'for a bomb'],
  [
    'error',
    { 'cues.powerOn': [{ do: 'if', steps: [{ do: 'wait', ms: 5 }] }] },
    'cues.powerOn.0',
    'no condition',
  ],
]);

test('the final coordinates, typed once, reach every text, Morse and blinks', () => {
  const reward = [
    { do: 'show', text: 'Go to {final}' },
    { do: 'morse', text: '{FINAL}', lamps: ['lamp'] },
    { do: 'blinks', text: '{final}', lamps: ['lamp'] },
  ];
  const changes = {
    'parts.lamp': { type: 'led', pin: 'D9' },
    'parts.lid.pin': 'A0',
    board: 'uno',
    'cues.reward': reward,
    'cache.final': '49.93,8.64',
  };
  const flash = Buffer.from(built(exampleWith('three-puzzles', changes)).image.bytes).toString('latin1');
  for (const text of ['Go to N 49\x7f 55.800\nE 008\x7f 38.400\0', 'N 49 55.800 E 008 38.400\0'])
    expect(flash).toContain(text);
  expect(flash.split('55.800')).toHaveLength(4);
});

testProblems('shine-a-light', [
  [
    'error',
    { 'parts.latch': { type: 'magnet', pin: 'D9', opensWithoutPower: true } },
    'parts.latch',
    'would open this lock',
  ],
  ['error', { 'parts.power.pin': 'D13' }, 'parts.power.pin', 'would switch this'],
  ['error', { 'stages.0.timeLimit.ms': 3000 }, 'stages.0.timeLimit.ms', 'nobody could solve it'],
  ['error', { 'parts.eye.onFrom': 900, owner: { keys: ['eye'] } }, 'owner.keys.0', 'Daylight'],
]);
testProblems('switch-panel', [['error', { 'parts.knob.type': 'sensor' }, 'stages.0', 'Sunrise']]);
testProblems('reverse-geocache', [
  ['warning', { owner: undefined }, 'stages.0.tries', 'stays shut for every finder'],
]);
testProblems('keypad-code', [
  [
    'warning',
    { 'stages.0.enterKey': undefined, 'stages.0.rolling': true },
    'stages.0.rolling',
    'cannot stop guessing',
  ],
]);
