import { quote } from '../../base/wording';
import { MOST_KEPT_COUNTERS } from '../../model/engine/protocol';
import { error, type Problem } from '../../model/schema/problem';
import { keptCountersOf } from '../box/kept-counters';
import type { Design } from '../schema/design';

/** Each must have room in the box's storage, and a tag of its own there. */
export function checkKeptCounters(design: Design): Problem[] {
  const kept = keptCountersOf(design);
  const problems = kept.flatMap(({ name, tag }, index) => {
    const twin = kept.slice(0, index).find((other) => other.tag === tag);
    if (!twin) return [];
    const message = `By chance, the box would store ${quote(name)} and ${quote(twin.name)} in the same place. Rename one of them.`;
    return error(['counters', name], message);
  });
  const firstTooMany = kept[MOST_KEPT_COUNTERS];
  if (firstTooMany) {
    const message = `A box can keep ${MOST_KEPT_COUNTERS} counters, and this one keeps ${kept.length}. Keep only those that must outlast a game.`;
    problems.push(error(['counters', firstTooMany.name, 'kept'], message));
  }
  return problems;
}
