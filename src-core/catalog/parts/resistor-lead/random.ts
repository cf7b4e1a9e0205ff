import type { RandomPart } from '../../../model/kinds/random-maker';

export const makeRandom: RandomPart = ({ between }) => ({ ohms: between(1000, 100_000) });
