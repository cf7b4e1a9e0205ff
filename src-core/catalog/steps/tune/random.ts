import type { RandomStep } from '../../../model/kinds/random-maker';

export const makeRandom: RandomStep = ({ between, several, maybe, shared }) => ({
  voice: shared('voice'),
  gapMs: between(0, 50),
  notes: several(1, 4, () => ({ toneHz: maybe(() => between(31, 8000)), ms: between(1, 200) })),
});
