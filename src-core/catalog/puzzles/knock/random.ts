import type { RandomStage } from '../../../model/kinds/random-maker';

export const makeRandom: RandomStage = ({ between, oneIn, several, millis, key, forgiving, cues }) => {
  const gapsMs = several(3, 7, () => millis(80, 400, 1500));
  const quietMs = Math.max(500, Math.ceil(1.5 * Math.max(...gapsMs))) + millis(0, 500, 7000);
  return {
    key: oneIn(2) ? key((kind) => kind.feelsKnocks) : key(),
    gapsMs,
    quietMs,
    tolerancePercent: between(5, 40),
    ...forgiving(),
    cues: cues.quiet('knocked'),
  };
};
