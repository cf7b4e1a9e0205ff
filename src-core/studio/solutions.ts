/** The answers to lights-out that the studio shows the owner. */
import { solutionFor, sizesOf } from '../puzzles/lights-out/panels';
import { litLamps } from '../puzzles/lights-out/player';
import type { LightsOutStage } from '../puzzles/lights-out/schema';
import type { Bench } from '../simulator/bench';
import type { GameState } from './probe';

export interface Solution {
  /** In any order. In a ring of boards these are "board 1" and so on. */
  keys: string[];
  /** Absent in a ring of boards, where no board counts the whole game. */
  count?: { moves: number; par: number };
}

/** For each size that the stage is played in. None unless its start is fixed. */
export function fixedSolutions(stage: LightsOutStage): { size: number; keys: string[] }[] {
  if (stage.start !== 'fixed' || stage.layout === 'boards') return [];
  return [...new Set(sizesOf(stage))].flatMap((size) => {
    const keys = solutionFor(stage, size, stage.startLit);
    return keys?.length ? { size, keys } : [];
  });
}

/** From the lamps as they are now, while a game of lights-out is being played. */
export function solutionOn(benches: readonly Bench[], game: GameState): Solution | undefined {
  const [bench] = benches;
  const { tally } = game;
  const stage = bench?.design.stages[game.stage];
  if (!bench || stage?.puzzle !== 'lightsOut' || game.phase !== 'playing' || !tally?.size) return undefined;
  if (stage.layout !== 'boards') {
    const keys = solutionFor(stage, tally.size, litLamps(stage, bench));
    return keys && { keys, count: { moves: tally.moves, par: tally.par } };
  }
  const nameOf = (index: number): string => `board ${index + 1}`;
  const cells = benches.map((_, index) => ({ key: nameOf(index), lamp: nameOf(index) }));
  const lit = benches.flatMap((board, index) => (litLamps(stage, board).length > 0 ? nameOf(index) : []));
  const keys = solutionFor({ ...stage, layout: 'ring', cells }, cells.length, lit);
  return keys && { keys };
}
