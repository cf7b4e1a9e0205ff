import type { RandomPart } from '../../../model/kinds/random-maker';

export const makeRandom: RandomPart = ({ between }) => ({ positions: between(4, 100) });
