import type { RandomPart } from '../../../model/kinds/random-maker';

export const makeRandom: RandomPart = ({ between }) => ({ toneHz: between(100, 1000) });
