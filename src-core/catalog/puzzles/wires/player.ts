import { engineNumber } from '../../../model/engine/facts';
import type { HandMove, PuzzleBench } from '../../../model/playing/bench';
import { CHORD_MS, type PuzzleFinder, RELEASE_MS, SETTLE_MS } from '../../../model/playing/finder';
import { takeInClue } from '../shared/clues';
import type { WiresStage } from './schema';

/** The engine's waits: for wires that were put back to lie still, and for a wrong wire after the last right one. */
const PUT_BACK_MS = 500;
const VERDICT_MS = engineNumber('puzzles/wires.cpp', 'VERDICT_MS');

export function playWires({ order, decoys, cues }: WiresStage, finder: PuzzleFinder): void {
  const { bench } = finder;
  const isParted = ({ key }: { key: string }): boolean => !bench.key(key).isClosed;
  // Where stages go in any order, the first wire has been parted to choose this one.
  const firstToPart = bench.design.stageOrder === 'inOrder' ? 0 : 1;
  const toPutBack = [...order.slice(firstToPart), ...decoys].filter(isParted);
  for (const { key } of toPutBack) finder.setKey(key, true);
  bench.run(SETTLE_MS + (toPutBack.length > 0 ? PUT_BACK_MS + finder.hands.bounceMs : 0));
  // The box takes that first wire as parted just now, and two at once are wrong.
  if (firstToPart > 0) bench.run(CHORD_MS);

  takeInClue(cues.background, finder);
  part(order.slice(firstToPart), finder);
}

/** Parts a decoy before the last wire. With none, swaps the last two or, if their order is free, leaves one. */
export function blunderAtWires(stage: WiresStage, finder: PuzzleFinder): void {
  const { order, decoys, anyOrder } = stage;
  for (const move of movesToMendWires(stage, finder.bench)) finder.make(move);
  finder.bench.run(PUT_BACK_MS);
  const [early, last] = [order.slice(0, -1), order.slice(-1)];
  if (decoys.length > 0) part([...early, ...decoys.slice(0, 1), ...last], finder);
  else if (anyOrder || early.length === 0) part(early, finder);
  else part([...early.slice(0, -1), ...last, ...early.slice(-1)], finder);
}

export const movesToMendWires = ({ order, decoys }: WiresStage, bench: PuzzleBench): HandMove[] =>
  [...order, ...decoys].flatMap(({ key }) => (bench.key(key).isClosed ? [] : { key, isClosed: true }));

function part(wires: WiresStage['order'], finder: PuzzleFinder): void {
  for (const { key } of wires) finder.setKey(key, false);
  finder.bench.run(finder.hands.bounceMs + RELEASE_MS + VERDICT_MS);
}
