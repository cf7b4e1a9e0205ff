/** The build sheet's words for every puzzle. A new puzzle does not compile until it is here. */
import type { Stage } from '../../puzzles/kinds';
import { lightsOut } from './lights-out';
import { memory } from './memory';
import type { PuzzleSheet } from './puzzle-sheet';
import { wires } from './wires';

const SHEETS: { [S in Stage as S['puzzle']]: PuzzleSheet<S> } = { memory, lightsOut, wires };

export const sheetOfStage = (stage: Stage): PuzzleSheet<Stage> => SHEETS[stage.puzzle];
