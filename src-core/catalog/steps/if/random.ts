import type { RandomStep } from '../../../model/kinds/random-maker';

export const makeRandom: RandomStep = ({ between, oneOf, maybe, counter, steps }) => ({
  value: maybe(counter, 3),
  [oneOf(['atLeast', 'atMost', 'equals'])]: between(1, 3),
  steps: steps(1),
  else: maybe(() => steps(1), 3),
});
