import type { RandomPart } from '../../../model/kinds/random-maker';

export const makeRandom: RandomPart = ({ between, oneOf, oneIn, several, maybe }) => {
  const modules = between(1, 4);
  const spots = several(1, 8, (at) => ({ column: 1 + 2 * (at % 4) * modules, row: at < 4 ? 2 : 6 }));
  const turned = oneOf(['no', 'right', 'upsideDown', 'left']);
  return { brightnessPercent: maybe(() => between(1, 100)), modules, spots, turned, mirrored: oneIn(2) };
};
