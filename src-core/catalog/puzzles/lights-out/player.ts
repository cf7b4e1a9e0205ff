import { engineNumber } from '../../../model/engine/facts';
import type { PuzzleBench } from '../../../model/playing/bench';
import { BoxMisbehaved, type PuzzleFinder } from '../../../model/playing/finder';
import { probeIfCovered } from '../shared/covered';
import { litLampsOf, sizesOf, solutionFor } from './panels';
import type { LightsOutStage } from './schema';

/** Enough for a module to be read and redrawn, or for a hum to be heard. */
const LOOK_MS = 40;
/** The engine shows the solved lamps for this long. */
const SOLVED_PAUSE_MS = engineNumber('puzzles/lights-out.cpp', 'SOLVED_PAUSE_MS');

export const litLamps = ({ cells }: LightsOutStage, bench: PuzzleBench): string[] =>
  cells.map(({ lamp }) => lamp).filter((lamp) => bench.lamp(lamp).level > 0);

/** A key, with the board that it is on. */
type Press = [key: string, board: number];

export function playLightsOut(stage: LightsOutStage, finder: PuzzleFinder): void {
  pressAll(lookForSolution(stage, finder), finder);
}

/** Stops one press short. */
export function blunderAtLightsOut(stage: LightsOutStage, finder: PuzzleFinder): void {
  pressAll(lookForSolution(stage, finder).slice(0, -1), finder);
}

function pressAll(presses: Press[], finder: PuzzleFinder): void {
  for (const [key, board] of presses) finder.press(key, { board });
  finder.bench.run(SOLVED_PAUSE_MS);
}

function lookForSolution(stage: LightsOutStage, finder: PuzzleFinder): Press[] {
  finder.bench.run(LOOK_MS);
  const presses =
    stage.layout === 'boards'
      ? boardsToPress(stage, finder.benches)?.map((board): Press => [stage.cells[0]?.key ?? '', board])
      : solutionFor(stage, findSize(stage, finder), litByPuzzle(stage, finder))?.map((key): Press => [
          key,
          0,
        ]);
  if (!presses) throw new BoxMisbehaved('The lamps show a start that has no solution.');
  return presses;
}

function litByPuzzle(stage: LightsOutStage, finder: PuzzleFinder): string[] {
  const litBits = probeIfCovered(stage, litLampsOf(stage), finder)?.peek(
    'puzzles/lights-out.cpp',
    'lit.bits',
  );
  if (litBits === undefined) return litLamps(stage, finder.bench);
  return stage.cells.flatMap(({ lamp }, index) => ((litBits >>> index) & 1 ? lamp : []));
}

/** From 0. Nothing if a ring of boards has no solution. */
export function boardsToPress(stage: LightsOutStage, benches: readonly PuzzleBench[]): number[] | undefined {
  const cells = benches.map((_, board) => ({ key: String(board), lamp: String(board) }));
  const lit = benches.flatMap((bench, board) => (litLamps(stage, bench).length > 0 ? String(board) : []));
  return solutionFor({ ...stage, layout: 'ring', cells }, cells.length, lit)?.map(Number);
}

/** Where the size changes with each restart, the last key of each is tried, from the largest down. */
export function findSize(stage: LightsOutStage, finder: PuzzleFinder): number {
  if (finder.probe) return finder.probe.peek('core/progress.h', 'tallies.size');
  const [smallest = 0, ...larger] = sizesOf(stage).toSorted((a, b) => a - b);
  const isInPlay = (size: number): boolean => {
    const before = String(litLamps(stage, finder.bench));
    finder.press(stage.cells[size - 1]?.key ?? '');
    finder.bench.run(LOOK_MS);
    return String(litLamps(stage, finder.bench)) !== before;
  };
  return larger.findLast(isInPlay) ?? smallest;
}
