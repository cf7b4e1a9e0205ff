/** What of a solved pattern must be undone before the next finder may play it. */
import type { Parts } from '../../../model/box/parts';
import type { PuzzleBench } from '../../../model/playing/bench';
import { isOnAtRest, staysAsLeft } from '../../parts/roles';
import type { DialPlace, PatternStage } from './schema';

/**
 * What stays as the winner set it. Where that is nothing, or only decoys that are to be left alone, it is the
 * whole pattern, which then need only be let go.
 */
export function partToUndo(stage: PatternStage, parts: Parts): PatternStage {
  const keys = stage.keys.filter(({ key }) => staysAsLeft(parts, key));
  const dials = stage.dials.filter(({ dial, measured }) => measured === 'asItIs' && staysAsLeft(parts, dial));
  const isAnySet = dials.length > 0 || keys.some(({ key, on }) => on !== isOnAtRest(parts, key));
  return isAnySet ? { ...stage, keys, dials } : stage;
}

/** A bit for each key, and then for each dial. */
export function bitsToUndo(stage: PatternStage, parts: Parts): number {
  const { keys, dials } = partToUndo(stage, parts);
  const toUndo = new Set<object>([...keys, ...dials]);
  return [...stage.keys, ...stage.dials].reduce(
    (bits, place, at) => bits + Number(toUndo.has(place)) * 2 ** at,
    0,
  );
}

/** As it lies before a game, when no rise or fall has been made. */
export function isLeftSolved(stage: PatternStage, bench: PuzzleBench): boolean {
  const { keys, dials } = partToUndo(stage, bench.design.parts);
  const isRight = ({ dial, measured, from, to }: DialPlace): boolean =>
    measured === 'asItIs' && bench.dial(dial).value >= from && bench.dial(dial).value <= to;
  return keys.every(({ key, on }) => bench.key(key).isClosed === on) && dials.every(isRight);
}
