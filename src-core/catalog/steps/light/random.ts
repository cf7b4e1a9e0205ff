import type { RandomStep } from '../../../model/kinds/random-maker';

export const makeRandom: RandomStep = ({ lamp, color, oneIn }) => ({
  lamps: [lamp()],
  color: color(),
  on: !oneIn(3),
});
