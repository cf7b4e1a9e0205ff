import type { RandomPart } from '../../../model/kinds/random-maker';

export const makeRandom: RandomPart = ({ between, oneIn, millis, anyPin }) => {
  const lockedDeg = between(0, 180);
  return {
    // A bolt has a lid switch, since the box may have no button.
    ...(oneIn(3) ? { latch: 'bolt', lidPin: anyPin } : { latch: 'sprung' }),
    lockedDeg,
    openDeg: (lockedDeg + between(10, 171)) % 181,
    openMs: oneIn(4) ? 'untilPress' : between(1000, 8000),
    travelMs: millis(500, 1000, 3000),
  };
};
