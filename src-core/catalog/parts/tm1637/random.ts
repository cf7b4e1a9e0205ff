import type { RandomPart } from '../../../model/kinds/random-maker';

export const makeRandom: RandomPart = ({ between, maybe }) => ({
  brightnessPercent: maybe(() => between(1, 100)),
});
