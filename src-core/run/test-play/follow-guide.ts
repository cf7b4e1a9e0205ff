/** Takes a finder through a box that rules decide, by the moves that the search finds or that were recorded. */
import { isOnAtRest } from '../../catalog/parts/roles';
import { kindOfStage, type Stage } from '../../catalog/puzzles/list';
import type { Design } from '../../design/schema/design';
import { playRecordedWin, RecordingLost } from '../recording/play-recorded-win';
import { branchesOf } from '../search/branches';
import { makeByHand } from '../search/make-move';
import type { Moment } from '../search/moments';
import type { SearchMove } from '../search/moves';
import { memoryBetweenTicks } from '../search/new-box';
import { describeNoWin } from '../search/no-win';
import { type Leg, legOf, type NoWin } from '../search/search';
import { Flaw, type WatchedBox } from './watched-box';

/** Longer than any key bounces and settles. */
export const STEADYING_MS = 100;

/** The box may well be right, but the finder knows no way to win it. */
export class Unproved extends Flaw {}

/** What is left to a puzzle's own way to play. */
export type PuzzleMove = Extract<SearchMove, { stage: number }>;

const isInPuzzle = ({ design, phase, probe }: WatchedBox): boolean =>
  phase === 'playing' && !kindOfStage(design.stages[probe.progress.stage] as Stage).isMadeOfRules;

/** Runs `act`, and cuts it short at the next phase. */
export function inThisPhase<Given>(box: WatchedBox, act: () => Given): Given | undefined {
  const before = box.phases.length;
  let given: Given | undefined;
  box.until(
    () => box.phases.length > before,
    () => (given = act()),
  );
  return given;
}

/** Waits until a move is called for. Nothing if the box goes on by itself. */
export function awaitTurn(box: WatchedBox): Moment | undefined {
  const { bench, finder, guide, probe } = box;
  // A puzzle may be showing its first signal already.
  const mayWait = !isInPuzzle(box);
  if (mayWait) {
    finder.rest();
    bench.runUntil(() => !probe.peek('core/keys.cpp', 'anyWasSettling'), STEADYING_MS);
  }
  const { moment, ms, arrivalMs } = guide.look(bench);
  if (arrivalMs > 0) return void bench.run(arrivalMs + STEADYING_MS);
  if (mayWait) bench.run(ms);
  return moment;
}

/** Makes the next move, or returns it if it is for a puzzle's own way to play. */
export function followGuide(box: WatchedBox): PuzzleMove | undefined {
  return inThisPhase(box, () => {
    const moment = awaitTurn(box);
    return moment && take(box, nextLeg(box, moment));
  });
}

export function take(box: WatchedBox, { move, result }: Leg): PuzzleMove | undefined {
  const { outlook } = box.guide;
  const { hasChance, isTimed, watchesPuzzle } = outlook;
  box.mayLose = result.hasFailed || ('stage' in move ? hasChance && watchesPuzzle : hasChance || isTimed);
  if ('stage' in move) return move;
  makeByHand(box.finder, outlook, move, result.ms);
  return undefined;
}

export function nextLeg({ guide, design }: WatchedBox, moment: Moment): Leg {
  const { chooser, standIn } = guide.search;
  const [obvious] = chooser.movesAt(moment, 'plain');
  const isPuzzle = obvious !== undefined && 'stage' in obvious;
  const legBy = (move: SearchMove): Leg => legOf(moment, move, 0, standIn.make(moment, move));
  if (isPuzzle && standIn.isEndless(moment)) return legBy(obvious);
  const route = guide.routeFrom(moment);
  if (Array.isArray(route)) return route[0] as Leg;
  // What rules make of a puzzle's own moves shows only as it is played.
  const isOnTheWay = isPuzzle || moment.phase !== 'playing';
  if (obvious && isOnTheWay && guide.outlook.watchesPuzzle) return legBy(obvious);
  throw flawOf(design, route);
}

/** For a box that has had no move of a game. Whichever stage it draws, there must be a way on. */
export function refuseDeadBranches({ bench, design, guide, hasRecording, isSearched }: WatchedBox): void {
  const { hasChance, watchesPuzzle } = guide.outlook;
  if (!isSearched || !hasChance || watchesPuzzle || hasRecording) return;
  const memory = memoryBetweenTicks(bench).slice();
  const route = guide.routeFrom(guide.search.standIn.takeOver(memory, 0).moment);
  const dead = (Array.isArray(route) ? branchesOf(guide, memory, route) : []).find(
    (branch): branch is NoWin => !Array.isArray(branch),
  );
  if (dead) throw flawOf(design, dead, `Chance can lead a finder to stage ${dead.stage + 1}. `);
}

function flawOf(design: Design, noWin: NoWin, lead = ''): Flaw {
  const [message, path] = [lead + describeNoWin(design, noWin), ['stages', noWin.stage]];
  return noWin.why === 'none' ? new Flaw(message, path) : new Unproved(message, path);
}

/** Up to the reward, or as far as it still leads. The search then takes over. */
export function followRecording(box: WatchedBox): void {
  const { design, finder, bench } = box;
  // It was made at a new box.
  if (box.phase === 'waiting') {
    const moves = design.recordedWin?.flatMap((leg) => leg.moves ?? []) ?? [];
    for (const key of new Set(moves.flatMap((move) => (move.do === 'switch' ? move.key : [])))) {
      const isClosed = isOnAtRest(design.parts, key);
      if (bench.key(key).isClosed !== isClosed) finder.setKey(key, isClosed);
    }
  }
  if (!isInPuzzle(box)) finder.rest();
  try {
    playRecordedWin(finder);
  } catch (thrown) {
    if (!(thrown instanceof RecordingLost)) throw thrown;
    box.hasLeftRecording = box.mayLose = true;
  }
}
