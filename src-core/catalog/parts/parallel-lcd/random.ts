import type { RandomPart } from '../../../model/kinds/random-maker';

export const makeRandom: RandomPart = ({ oneOf }) => ({ size: oneOf(['16x2', '20x4']) });
