import type { ConnectedBox } from '../../../src-core/run/link/connected-box';
import { withNames } from '../../../src-core/run/link/kept-values';

/** A hand-built sketch holds no names, so its counters go by their order. */
export const counterLinesOf = ({ keptValues, design }: ConnectedBox): string[] =>
  withNames(keptValues, design).map(
    ({ name, value }, index) => `Kept counter ${name ?? index + 1}: ${value}`,
  );
