import type { RandomStep } from '../../../model/kinds/random-maker';

export const makeRandom: RandomStep = ({ between, word, lamp }) => ({
  text: word('123', 1, 2),
  lamps: [lamp()],
  flashMs: between(50, 99),
  pauseMs: 100,
});
