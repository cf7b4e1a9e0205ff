import type { RandomStage } from '../../../model/kinds/random-maker';

export const makeRandom: RandomStage = ({ between, several, maybe, needPart, cues }) => {
  needPart((kind) => kind.tellsPosition);
  const degrees = (most: number): string => (between(-most * 1e5, most * 1e5) / 1e5).toFixed(5);
  return {
    places: several(1, 2, () => ({ at: `${degrees(89)}, ${degrees(179)}`, radiusM: between(5, 5000) })),
    tries: maybe(() => between(1, 250), 3),
    fixTimeoutMs: between(40_000, 300_000),
    cues: cues.any('arrived', 'noFix'),
  };
};
