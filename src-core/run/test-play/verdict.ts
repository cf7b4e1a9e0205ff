import type { Path } from '../../base/path';
import type { Replay } from '../simulator/moves';

export const FINDERS = {
  perfect: 'A perfect finder',
  clumsy: 'A clumsy finder',
  wrong: 'A wrong finder',
  masher: 'A button masher',
  puller: 'A battery puller',
  weather: 'The weather',
  next: 'The next finder',
};
export type FinderName = keyof typeof FINDERS;
export const FINDER_NAMES = Object.keys(FINDERS) as FinderName[];

export type Grade = 'passed' | 'warning' | 'failed';

export interface Verdict {
  finder: FinderName;
  grade: Grade;
  text: string;
  /** Where the design can be mended. */
  path?: Path;
  /** Whether it got in by a guess, at a box that takes long to try out. */
  wasLucky?: boolean;
  /** Whether it failed only because the search found no win, though there may be one. */
  isUnproved?: boolean;
  /** Of the last box that this finder played. */
  replay: Replay;
}

export interface Outcome {
  text: string;
  /** The box did as designed, but the owner may not like it. */
  isWarning?: boolean;
  path?: Path;
  wasLucky?: boolean;
}
