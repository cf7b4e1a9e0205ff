import { BOARDS } from '../../catalog/boards/list';
import { circuitsOf } from '../../catalog/parts/circuits/table';
import { buzzCircuit, buzzPieceOf } from '../../catalog/puzzles/buzz-wire/course';
import { boardCount } from '../../design/box/ring';
import type { Design } from '../../design/schema/design';
import { planSupply, type Supply } from './supply';

/** Every circuit of a box. */
export interface WiringPlan extends Supply {
  boardLabel: string;
  boards: number;
}

/** The design must have passed its checks. */
export function planWiring(design: Design): WiringPlan {
  const { board, parts } = design;
  const boards = boardCount(design);
  const circuits = Object.entries(parts).flatMap(([name, part]) => {
    const piece = buzzPieceOf(design, name);
    const own = piece && part.type === 'button' ? [buzzCircuit(piece, part)] : circuitsOf(part);
    return own.map((circuit) => ({ ...circuit, name }));
  });
  return { boardLabel: BOARDS[board].label, boards, ...planSupply(design, circuits) };
}

/** Each once, however many parts it holds for. */
export function notesOf({ parts, boardPower, sources }: WiringPlan): string[] {
  const notes = [...parts, ...boardPower, ...sources].flatMap(({ notes = [], legs }) => [
    ...notes,
    ...legs.flatMap(({ driver }) => driver?.note ?? []),
  ]);
  return [...new Set(notes)];
}
