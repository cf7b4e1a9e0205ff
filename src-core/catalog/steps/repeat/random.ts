import type { RandomStep } from '../../../model/kinds/random-maker';

export const makeRandom: RandomStep = ({ between, steps }) => ({ times: between(1, 3), steps: steps(1) });
