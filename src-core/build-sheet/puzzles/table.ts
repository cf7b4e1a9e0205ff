/** The build sheet's words for every puzzle. A new puzzle does not compile until it is here. */
import type { Stage } from '../../puzzles/kinds';
import { buzzWire } from './buzz-wire';
import { code } from './code';
import { journey } from './journey';
import { knock } from './knock';
import { lightsOut } from './lights-out';
import { memory } from './memory';
import { morseEntry } from './morse-entry';
import { pattern } from './pattern';
import type { PuzzleSheet } from './puzzle-sheet';
import { quiz } from './quiz';
import { reaction } from './reaction';
import { wires } from './wires';

const SHEETS: { [S in Stage as S['puzzle']]: PuzzleSheet<S> } = {
  memory,
  lightsOut,
  wires,
  code,
  pattern,
  quiz,
  knock,
  morseEntry,
  reaction,
  buzzWire,
  journey,
};

export const sheetOfStage = (stage: Stage): PuzzleSheet<Stage> => SHEETS[stage.puzzle];
