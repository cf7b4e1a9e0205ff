import type { RandomStep } from '../../../model/kinds/random-maker';

export const makeRandom: RandomStep = ({ between, word, lamp, sound }) => ({
  text: word('ETAN5 ', 1, 2) + 'E',
  lamps: [lamp()],
  dotMs: between(20, 60),
  ...sound(),
});
