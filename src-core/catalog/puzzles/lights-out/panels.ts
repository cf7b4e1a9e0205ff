/** Turns any layout into a table of which key flips what, which is all that the engine knows. */
import type { ShownSignal } from '../../../model/playing/solving';
import type { LightsOutStage } from './schema';
import { allOf, membersOf, setOf, Solver, xor } from './solver';

/** The engine tries every solution after each move, and 2^8 take it about 3 ms. */
export const MOST_IDLE_SETS = 8;

export interface Panel {
  flips: number[];
  idleSets: number[];
  /** The keys that lead from the goal to a fixed start. 0 for a random one. */
  startKeys: number;
}

export const sizesOf = ({ sizes, cells }: LightsOutStage): number[] =>
  sizes.length > 0 ? sizes : [cells.length];

const goalOf = ({ goal }: LightsOutStage, size: number): number => (goal === 'allOn' ? allOf(size) : 0);

function lampSet({ cells }: LightsOutStage, lamps: readonly string[], size: number): number {
  return setOf([...cells.keys()].filter((index) => index < size && lamps.includes(cells[index]?.lamp ?? '')));
}

export function flipsOf(stage: LightsOutStage, size: number): number[] {
  const { layout, columns = 1, table, cells } = stage;
  return Array.from({ length: size }, (_, at) => {
    if (layout === 'table')
      return lampSet(stage, table.find(({ key }) => key === cells[at]?.key)?.flips ?? [], size);
    const sideways = [at - 1, at + 1];
    const neighbours = {
      boards: [],
      ring: sideways.map((index) => (index + size) % size),
      line: sideways,
      grid: [
        ...sideways.filter((index) => Math.floor(index / columns) === Math.floor(at / columns)),
        at - columns,
        at + columns,
      ],
    }[layout];
    return setOf([at, ...neighbours].filter((index) => index >= 0 && index < size));
  });
}

/** The lamps that a fixed start has wrong. Every board of a ring starts wrong, which any ring can solve. */
export function wrongAtStart(stage: LightsOutStage, size: number): number | undefined {
  if (stage.layout === 'boards') return allOf(size);
  return stage.start === 'fixed' ? xor(lampSet(stage, stage.startLit, size), goalOf(stage, size)) : undefined;
}

/** The stage must have passed its checks. */
export function panelsOf(stage: LightsOutStage): Panel[] {
  return sizesOf(stage).map((size) => {
    const flips = flipsOf(stage, size);
    const solver = new Solver(flips);
    return {
      flips,
      idleSets: solver.idleSets,
      startKeys: solver.shortest(wrongAtStart(stage, size) ?? 0) ?? 0,
    };
  });
}

/** The keys of a shortest solution, from the lamps that are lit. Nothing if there is none, or too many to try. */
export function solutionFor(
  stage: LightsOutStage,
  size: number,
  litLamps: readonly string[],
): string[] | undefined {
  const solver = new Solver(flipsOf(stage, size));
  if (solver.idleSets.length > MOST_IDLE_SETS) return undefined;
  const keys = solver.shortest(xor(lampSet(stage, litLamps, size), goalOf(stage, size)));
  return keys === undefined ? undefined : membersOf(keys).map((index) => stage.cells[index]?.key ?? '');
}

export const litLampsOf = ({ cells, color }: LightsOutStage): ShownSignal[] =>
  cells.map(({ lamp }) => ({ lamp, color }));

/** For each size that the stage is played in. None unless its start is fixed. */
export function fixedSolutions(stage: LightsOutStage): { size: number; keys: string[] }[] {
  if (stage.start !== 'fixed' || stage.layout === 'boards') return [];
  return [...new Set(sizesOf(stage))].flatMap((size) => {
    const keys = solutionFor(stage, size, stage.startLit);
    return keys?.length ? { size, keys } : [];
  });
}
