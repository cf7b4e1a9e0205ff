import type { RandomStage } from '../../../model/kinds/random-maker';

export const makeRandom: RandomStage = ({ between, oneOf, oneIn, several, maybe, key, lamp, cues }) => {
  const lead = (): object => ({ key: key((kind) => !kind.isSpringy), lamp: maybe(lamp, 3) });
  return {
    order: several(1, 4, lead),
    decoys: several(0, 2, lead),
    anyOrder: oneIn(2),
    wrongWire: oneOf(['endsGame', 'blocks']),
    flicker: maybe(() => ({ minMs: between(20, 300), maxMs: between(300, 2500) }), 3),
    cues: cues.quiet('notReady', 'blocked'),
  };
};
