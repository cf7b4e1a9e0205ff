import { BoxMisbehaved, type Finder } from '../../players/finder';
import type { Bench } from '../../simulator/bench';
import type { Rig } from '../../simulator/rig';
import { sizesOf, solutionFor } from './panels';
import type { LightsOutStage } from './schema';

/** Enough for a module to be read and redrawn, or for a hum to be heard. */
const LOOK_MS = 40;
/** The engine shows the solved lamps for this long. */
const SOLVED_PAUSE_MS = 500;

export const litLamps = ({ cells }: LightsOutStage, bench: Bench): string[] =>
  cells.map(({ lamp }) => lamp).filter((lamp) => bench.lamp(lamp).level > 0);

export function playLightsOut(stage: LightsOutStage, finder: Finder): void {
  const { bench } = finder;
  bench.run(LOOK_MS);
  const size = findSize(stage, finder);
  const keys = solutionFor(stage, size, litLamps(stage, bench));
  if (!keys) throw new BoxMisbehaved('The box dealt a start that has no solution.');
  for (const key of keys) finder.press(key);
  bench.run(SOLVED_PAUSE_MS);
}

/** Where the size changes with each restart, the last key of each is tried, from the largest down. */
export function findSize(stage: LightsOutStage, finder: Finder): number {
  const [smallest = 0, ...larger] = sizesOf(stage).toSorted((a, b) => a - b);
  const isInPlay = (size: number): boolean => {
    const before = String(litLamps(stage, finder.bench));
    finder.press(stage.cells[size - 1]?.key ?? '');
    finder.bench.run(LOOK_MS);
    return String(litLamps(stage, finder.bench)) !== before;
  };
  return larger.findLast(isInPlay) ?? smallest;
}

/** Wins a ring of boards whose game is going on. Returns once the last key has been let go. */
export function playRingOfBoards(stage: LightsOutStage, rig: Rig, pressMs = 100): void {
  const cells = rig.benches.map((_, board) => ({ key: String(board), lamp: String(board) }));
  const lit = cells.filter((_, board) => litLamps(stage, rig.benches[board] as Bench).length > 0);
  const whole: LightsOutStage = { ...stage, layout: 'ring', cells };
  const boards = solutionFor(
    whole,
    cells.length,
    lit.map(({ lamp }) => lamp),
  );
  if (!boards) throw new BoxMisbehaved('The ring has no solution.');
  for (const board of boards) {
    for (const isDown of [true, false]) {
      rig.benches[Number(board)]?.key(stage.cells[0]?.key ?? '').set(isDown);
      rig.run(pressMs);
    }
  }
}
