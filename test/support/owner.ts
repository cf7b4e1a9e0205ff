/** The owner at a simulated box. */
import { AFTER_HOLD_MS, heldKeyOf, HOLD_MS } from '../../src-core/design/box/way-in';
import type { Finder } from '../../src-core/run/finder/finder';

function work(key: string, isHeld: boolean, finder: Finder): void {
  if (!isHeld) return finder.press(key);
  finder.release(key);
  finder.holdKey(key, HOLD_MS);
  finder.bench.run(AFTER_HOLD_MS);
}

/** Returns once the box has let them in. */
export function getIn(finder: Finder): void {
  const { owner } = finder.bench.design;
  if (!owner) return;
  for (const [index, key] of owner.keys.entries())
    work(key, key === heldKeyOf(owner) && index === owner.keys.length - 1, finder);
  finder.rest();
}

/** For one who has just got in. Returns as the box waits for the new answer. */
export function beginTeaching(finder: Finder): void {
  const { owner } = finder.bench.design;
  if (owner?.teachKey === undefined) return;
  work(owner.teachKey, owner.teachKey === heldKeyOf(owner), finder);
  finder.rest();
}
