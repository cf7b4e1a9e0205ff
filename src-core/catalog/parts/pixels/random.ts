import type { RandomPart } from '../../../model/kinds/random-maker';

export const makeRandom: RandomPart = ({ between, maybe }) => ({
  count: between(1, 60),
  brightnessPercent: maybe(() => between(1, 100)),
});
