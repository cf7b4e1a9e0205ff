import type { RandomPart } from '../../../model/kinds/random-maker';

export const makeRandom: RandomPart = ({ between, oneOf, maybe }) => ({
  brightnessPercent: maybe(() => between(1, 100)),
  chip: oneOf(['ssd1306', 'sh1106']),
  letters: oneOf(['small', 'large']),
});
