import type { RandomPart } from '../../../model/kinds/random-maker';

export const makeRandom: RandomPart = ({ between, oneOf }) => ({
  lowVolts: oneOf([undefined, between(30, 110) / 10]),
});
