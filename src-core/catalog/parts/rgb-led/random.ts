import type { RandomPart } from '../../../model/kinds/random-maker';

export const makeRandom: RandomPart = ({ between, oneOf, maybe }) => ({
  wiredTo: oneOf(['ground', 'supply']),
  brightnessPercent: maybe(() => between(1, 100)),
});
