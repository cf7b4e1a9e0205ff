import type { RandomStage } from '../../../model/kinds/random-maker';

export const makeRandom: RandomStage = ({ oneOf, maybe, millis, word, key, lamp, tone, forgiving }) => ({
  key: key(),
  answer: word('ETANK7 ', 0, 2) + oneOf(['A', 'n']),
  quietMs: millis(1200, 2000, 7000),
  lamp: maybe(lamp),
  toneHz: maybe(tone),
  ...forgiving(),
});
