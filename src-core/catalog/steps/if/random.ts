import type { RandomStep } from '../../../model/kinds/random-maker';

export const makeRandom: RandomStep = ({ between, oneOf, steps }) => ({
  [oneOf(['atLeast', 'atMost'])]: between(1, 3),
  steps: steps(1),
});
