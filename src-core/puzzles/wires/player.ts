import { type Finder, SETTLE_MS } from '../../players/finder';
import type { WiresStage } from './schema';

/** The engine's waits: for wires that were put back to lie still, and for a wrong wire after the last right one. */
const PUT_BACK_MS = 500;
const VERDICT_MS = 250;
const RELEASE_MS = 30;

export function playWires({ order, decoys }: WiresStage, finder: Finder): void {
  const { bench } = finder;
  const isParted = ({ key }: { key: string }): boolean => !bench.key(key).isClosed;
  // Where stages go in any order, the first wire has been parted to choose this one.
  const firstToPart = bench.design.stageOrder === 'anyOrder' ? 1 : 0;
  const toPutBack = [...order.slice(firstToPart), ...decoys].filter(isParted);
  for (const { key } of toPutBack) finder.setKey(key, true);
  bench.run(SETTLE_MS + (toPutBack.length > 0 ? PUT_BACK_MS + finder.hands.bounceMs : 0));

  for (const { key } of order.slice(firstToPart)) finder.setKey(key, false);
  bench.run(finder.hands.bounceMs + RELEASE_MS + VERDICT_MS);
}
