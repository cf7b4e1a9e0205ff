import type { RandomStage } from '../../../model/kinds/random-maker';

export const makeRandom: RandomStage = ({ between, oneOf, oneIn, several, millis, signals, cues }) => {
  const own = signals(2, 5);
  const pace = (): object => ({ showMs: millis(80, 300, 2000), gapMs: millis(60, 200, 6000) });
  const rule = (): object => ({
    ...pace(),
    rounds: between(1, 3),
    firstLength: between(1, 2),
    lengthStep: between(0, 1),
    showStepMs: between(0, 100),
    gapStepMs: between(0, 100),
    leastGapMs: 60,
  });
  return {
    signals: own,
    sequence: oneOf(['fresh', 'growing', 'fixed']),
    fixedKeys: several(4, 6, () => oneOf(own).key),
    allowsRepeats: oneIn(2),
    ...(oneIn(2)
      ? { rule: rule() }
      : { levels: several(1, 3, () => ({ length: between(1, 4), ...pace() })) }),
    echoMs: millis(30, 300, 2000),
    pressTimeoutMs: oneIn(3) ? 'never' : between(500, 9000),
    cues: { ...cues.any('levelWon'), ...cues.quiet('yourTurn') },
  };
};
