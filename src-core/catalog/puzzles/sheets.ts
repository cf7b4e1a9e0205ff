/** The build sheet's words for every puzzle. A new puzzle does not compile until it is here. */
import type { PuzzleSheet } from '../../model/kinds/puzzle-sheet';
import { buzzWire } from './buzz-wire/sheet';
import { code } from './code/sheet';
import { journey } from './journey/sheet';
import { knock } from './knock/sheet';
import { lightsOut } from './lights-out/sheet';
import type { Stage } from './list';
import { memory } from './memory/sheet';
import { morseEntry } from './morse-entry/sheet';
import { pattern } from './pattern/sheet';
import { quiz } from './quiz/sheet';
import { reaction } from './reaction/sheet';
import { wires } from './wires/sheet';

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
