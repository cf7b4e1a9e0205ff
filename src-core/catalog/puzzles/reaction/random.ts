import type { RandomStage } from '../../../model/kinds/random-maker';

export const makeRandom: RandomStage = ({ between, millis, signals, forgiving }) => ({
  targets: signals(1, 4),
  hits: between(1, 4),
  withinMs: between(400, 2000),
  fasterMs: between(0, 1000),
  leastMs: between(300, 500),
  pauseMs: millis(100, 600, 7000),
  randomPauseMs: millis(0, 500, 3000),
  ...forgiving(),
});
