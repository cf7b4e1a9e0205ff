import type { RandomStep } from '../../../model/kinds/random-maker';

export const makeRandom: RandomStep = ({ millis }) => ({ ms: millis(0, 500, 7000) });
