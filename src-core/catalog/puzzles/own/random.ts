import type { RandomStage } from '../../../model/kinds/random-maker';

/** A code of a few presses, which is judged when it is long enough. */
export const makeRandom: RandomStage = ({ between, several, key, counter, cues }) => {
  // To a rule, a spike or a drip on a knock sensor is a press, and the weather would fail such a box.
  const keys = several(2, 3, () => key((kind) => kind.isSpringy && !kind.feelsKnocks));
  const presses = several(2, 3, () => between(1, keys.length));
  const code = counter();
  const judge = [
    {
      do: 'if',
      value: code,
      equals: Number(presses.join('')),
      steps: [{ do: 'win' }],
      else: [{ do: 'fail' }],
    },
  ];
  const enter = [
    { do: 'set', counter: code, multiplyBy: 10 },
    { do: 'set', counter: code, add: 'pressed' },
    ...(Object.values(cues.quiet('echo')).flat().filter(Boolean) as object[]),
    { do: 'if', value: code, atLeast: 10 ** (presses.length - 1), steps: judge },
  ];
  return {
    rules: [
      { when: 'start', steps: [{ do: 'set', counter: code, to: 0 }] },
      { when: 'press', keys, steps: enter },
    ],
  };
};
