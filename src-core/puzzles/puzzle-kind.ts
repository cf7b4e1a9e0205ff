import type { Path } from '../design/path';
import type { Problem } from '../design/problem';
import type { Parts } from '../design/roles';
import type { Finder } from '../players/finder';
import type { RecordType } from '../records/record-type';
import type { Answer, GameInPlay } from './answer';

/** All that the product knows about one puzzle, beside its schema. Its rules are in the engine alone. */
export interface PuzzleKind<Stage> {
  record: RecordType;
  check(stage: Stage, path: Path, parts: Parts): Problem[];
  /** The keys by which a finder chooses it, where stages go in any order. */
  keys(stage: Stage): string[];
  /** Chooses it that way. */
  choose(stage: Stage, finder: Finder): void;
  /** Wins the stage from the pins, starting as its intro ends. Returns as the stage is won. */
  play(stage: Stage, finder: Finder): void;
  /** What the bench shows an owner who asks, while the stage is being played. */
  answer?(stage: Stage, game: GameInPlay): Answer | undefined;
}
