/**
 * A box gives a restless key 20 minutes before it sets it aside, which are slow to simulate. It counts them in
 * spells of 16 s, so each of those is ended early.
 */
import { engineNumber } from '../../../model/engine/facts';
import type { Finder } from '../../finder/finder';
import type { Probe } from '../../simulator/probe';

/** A few more than the engine's, since the first is begun, and the engine's own write may undo one. */
export const SPELLS_UNTIL_SET_ASIDE = 80;
export const SPELLS_UNTIL_BACK = 4;
const SPELL_MS = engineNumber('core/stuck-inputs.cpp', 'SHORT_SPELL_MS');
/** The box skips ticks in which nothing is due, but looks at the time within this. */
const NEXT_LOOK_MS = engineNumber('core/clock.cpp', 'LONGEST_WAIT_MS + 2 * TICK_MS');

export function hurry(
  { finder, probe }: { finder: Finder; probe: Probe },
  spells: number,
  eachMs: number,
): void {
  const clock = probe.placeOf('core/stuck-inputs.cpp', 'msInSpell');
  const hasLastEnded = (): boolean => probe.peek('core/stuck-inputs.cpp', 'msInSpell') < SPELL_MS;
  for (let spell = 0; spell < spells; spell++) {
    finder.bench.run(eachMs);
    // A sleeping box may not have seen the last one end, and its count would run over.
    if (finder.bench.runUntil(hasLastEnded, NEXT_LOOK_MS)) finder.make({ skipMs: SPELL_MS, clock });
  }
}
