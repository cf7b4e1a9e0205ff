import type { Path } from '../../base/path';
import type { Finder } from '../../run/finder/finder';
import type { Bench } from '../../run/simulator/bench';
import type { Move } from '../../run/simulator/moves';
import type { Board } from '../board/board';
import type { AnyPart, Parts } from '../box/pieces';
import type { Circuit } from '../circuits/circuit';
import type { Opening } from '../hardware/opening';
import type { RecordType } from '../records/record-type';
import type { Problem } from '../schema/problem';
import type { Answer, GameInPlay } from '../solving/answer';
import type { Odds } from '../solving/odds';
import type { Search } from '../solving/search';

/** A sentence that goes on from "But in stage 1,", and the field of the stage that it is about. */
export interface Remark {
  text: string;
  field: Path;
}

export interface PartBuild {
  circuits: Circuit[];
  opening?: Opening;
  /** In place of "press", before its name. */
  howToPress?: string;
}

/** All that the product knows about one puzzle, beside its schema. Its rules are in the engine alone. */
export interface PuzzleKind<Stage> {
  record: RecordType;
  check(stage: Stage, path: Path, parts: Parts): Problem[];
  /** The keys and dials by which a finder chooses it, where stages go in any order. */
  keys(stage: Stage): string[];
  /** Whether those may be on for days with nothing amiss, also where they are wired as buttons. */
  mayLeaveKeysOn?: boolean;
  /** Chooses it that way. */
  choose(stage: Stage, finder: Finder): void;
  /** Whether, with no intro, that touch is also its first move. */
  takesFirstTouch?(stage: Stage): boolean;
  /** Whether its score counts what a finder has got right in a row, and so cannot come by itself. */
  hasEarnedScore?: boolean;
  /** The keys that begin a right answer. A finder who only means to start the box takes another. */
  firstKeys?(stage: Stage): string[];
  /** The least time that a win takes, where a setting fixes one. */
  leastMs?(stage: Stage): number;
  /** Wins the stage from the pins, starting as its intro ends. Returns as the stage is won. */
  play(stage: Stage, finder: Finder): void;
  /** Plays it like that, but for one wrong move as near to the end as can be. */
  blunder(stage: Stage, finder: Finder): void;
  /** What must be put back before it can be played. */
  movesToReady?(stage: Stage, bench: Bench): Move[];
  /** Absent where skill or legwork solves it, and there is nothing to guess. Up to `score` if that is enough. */
  odds?(stage: Stage, parts: Parts, score?: number): Odds;
  /** What it takes to try every answer, up to `score` if that is enough. Absent where trying does not solve it. */
  search?(stage: Stage, parts: Parts, score?: number): Search | undefined;
  /** What makes it harder or easier for a stranger than the owner will think. */
  remark?(stage: Stage): Remark | undefined;
  /** The answers that are the same for every finder, and that anybody who reads one can enter. */
  fixedCodes?(stage: Stage): string[];
  /** Whether its parts lie as a winner leaves them, so that the box must not let it be played yet. */
  isLeftSolved?(stage: Stage, bench: Bench): boolean;
  /** Whether the box goes with its finder, and so keeps their progress for as long as they take. */
  keepsProgress?: boolean;
  /** What the bench shows an owner who asks, while the stage is being played. */
  answer?(stage: Stage, game: GameInPlay): Answer | undefined;
  /** Where one of its parts is not built as that type usually is. */
  buildOf?(stage: Stage, piece: { name: string; part: AnyPart; board: Board }): PartBuild | undefined;
  /** Whether the owner can teach it a new answer in the field. */
  canLearn?(stage: Stage): boolean;
  /** An answer that a box was taught, from the bytes that it keeps: as the stage's `field` would hold it. */
  learn?(stage: Stage, taught: Uint8Array): { field: string; value: unknown };
}
