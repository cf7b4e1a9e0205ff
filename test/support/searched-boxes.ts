/** Boxes that rules decide, of the kinds that the search must cope with. */
import { OPEN } from './pieces';
import { add, append, FAIL, onlyIf, onPress, onStart, ruleBox, says, set, WIN } from './rules';

export const own = (rules, more = {}) => ({ puzzle: 'own', rules, ...more });
export const is = (value, equals) => ({ value, equals });
export const ABC = ['a', 'b', 'c'];

/** Keys a, b and c with any key to start. It sleeps soon, which saves time. */
export const boxOf = (stages, more = {}) =>
  ruleBox({ startKey: 'any', sleepAfterMs: 60_000, stages: [stages].flat(), ...more });

/** Takes as many presses as `code` has digits, and judges them together. A digit is the place of a key, from 1. */
export const codeRules = (keys, code, { answer = [], right = [WIN], wrong = [FAIL] } = {}) => [
  onStart(set('n', { to: 0 }), set('m', { to: 0 })),
  onPress(
    keys,
    append('n', 'pressed'),
    add('m'),
    answer,
    onlyIf(is('m', String(code).length), [onlyIf(is('n', code), right, wrong)]),
  ),
];

const DIGITS = [...'1234567890'].map((digit) => `pad.${digit}`);

/** Ten keys, and a text and a beep at each press. No answer of four presses is found later than 0000. */
export const keypadBox = (code = 11_110) => ({
  name: 'Four presses',
  parts: {
    pad: { type: 'keypad', rowPins: ['D2', 'D3', 'D4', 'D5'], columnPins: ['D6', 'D7', 'D8'] },
    screen: { type: 'lcd' },
    speaker: { type: 'speaker', pin: 'D10' },
    latch: { type: 'solenoid', pin: 'D9' },
  },
  startKey: 'any',
  counters: { n: {}, presses: {} },
  stages: [
    own([
      onPress(
        DIGITS,
        append('n', 'pressed'),
        add('presses'),
        { do: 'show', text: 'Press {presses}', toneHz: 880, ms: 600 },
        onlyIf(is('n', code), [WIN]),
      ),
    ]),
  ],
  cues: { waiting: says('Press a key'), reward: [OPEN, ...says('Well done', 2000)] },
});
