import type { RandomStep } from '../../../model/kinds/random-maker';

export const makeRandom: RandomStep = ({
  between,
  oneOf,
  oneIn,
  maybe,
  millis,
  lamp,
  color,
  sound,
  text,
}) => ({
  lamps: [lamp()],
  color: color(),
  gapMs: between(0, 200),
  ...(oneIn(2)
    ? { ms: millis(1, 400), ...sound(), ...text() }
    : { ms: maybe(() => between(1, 900)), until: oneOf(['press', 'change']) }),
});
