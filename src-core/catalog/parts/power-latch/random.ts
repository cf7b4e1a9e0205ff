import type { RandomPart } from '../../../model/kinds/random-maker';

export const makeRandom: RandomPart = ({ oneOf }) => ({ heldBy: oneOf(['high', 'low']) });
