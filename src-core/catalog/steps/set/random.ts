import type { RandomStep } from '../../../model/kinds/random-maker';

export const makeRandom: RandomStep = ({ between, oneOf, oneIn, counter }) => {
  const number = oneOf([between(1, 300), -between(1, 30_000), counter(), 'games']);
  const change = oneOf(['to', 'add', 'subtract', 'multiplyBy', 'divideBy', 'remainderBy']);
  return { counter: counter(), ...(oneIn(5) ? { randomFrom: -5, randomTo: number } : { [change]: number }) };
};
