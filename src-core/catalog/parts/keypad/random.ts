import type { RandomPart } from '../../../model/kinds/random-maker';

export const makeRandom: RandomPart = ({ several, anyPin }) => ({
  rowPins: several(1, 4, () => anyPin),
  columnPins: several(2, 4, () => anyPin),
});
