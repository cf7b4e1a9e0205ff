/** Boxes that rules decide, of the kinds that the search must cope with. */
import { OPEN } from './pieces';
import { add, append, FAIL, go, onlyIf, onPress, onStart, ruleBox, says, set, WIN } from './rules';

export const own = (rules, more = {}) => ({ puzzle: 'own', rules, ...more });
export const is = (value, equals) => ({ value, equals });
export const ABC = ['a', 'b', 'c'];

/** Keys a, b and c with any key to start. */
export const boxOf = (stages, more = {}) =>
  ruleBox({ startKey: 'any', sleepAfterMs: 60_000, stages: [stages].flat(), ...more });

/** Takes some presses, and judges them together. Each digit of `code` is the place of a key, from 1. */
export const codeRules = (keys, code, { presses = String(code).length, right = [WIN] } = {}) => [
  onStart(set('n', { to: 0 }), set('m', { to: 0 })),
  onPress(
    keys,
    append('n', 'pressed'),
    add('m'),
    onlyIf(is('m', presses), [onlyIf(is('n', code), right, [FAIL])]),
  ),
];

export const codeStage = (answer, more = {}) => ({ puzzle: 'code', keys: ABC, answers: [answer], ...more });

export const SWITCHES = Object.fromEntries(
  ['D7', 'D8', 'D10', 'D11'].map((pin, index) => [`s${index + 1}`, { type: 'switch', pin }]),
);

/** Wins while all switches but the second are on. */
export const WIN_IF_SET = onlyIf({ key: 's1' }, [
  onlyIf({ key: 's2' }, [], [onlyIf({ key: 's3' }, [onlyIf({ key: 's4' }, [WIN])])]),
]);

/** Draws a code of three presses, and shows it. */
export const drawnCodeBox = () =>
  boxOf(
    own(
      [
        onStart(set('target', { randomFrom: 11, randomTo: 13 }), append('target', 2)),
        ...codeRules(ABC, 'target', { presses: 3 }),
      ],
      { cues: { background: says('{target}') } },
    ),
    { counters: { target: {} } },
  );

/** Draws one of its stages as a game begins. */
export const drawnStageBox = (stages) =>
  boxOf(
    stages.map((stage) => ({ ...stage, cues: { won: [go('reward')] } })),
    {
      counters: { pick: {} },
      rules: [
        onStart(
          set('pick', { randomFrom: 1, randomTo: stages.length }),
          stages.map((_, index) => onlyIf(is('pick', index + 1), [go(`stage-${index + 1}`)])),
        ),
      ],
    },
  );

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
