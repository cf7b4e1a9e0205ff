/** A box finds its kept counters by name after any upload. This sees to renamed ones, and to those of a backup. */
import { allOf, quote } from '../../src-core/base/wording';
import { storedCounterBytesOf } from '../../src-core/build/records/stored-counters';
import { keptCountersOf } from '../../src-core/design/box/kept-counters';
import { boxTagOf } from '../../src-core/design/schema/ids';
import type { ConnectedBox } from '../../src-core/run/link/connected-box';
import { type NamedValue, startsOf, withNames } from '../../src-core/run/link/kept-values';
import { renamedCounters } from '../../src-core/run/link/renamed-counters';
import type { BoxBefore } from './box-before';
import type { Payload } from './payload';

/** For the box that has just started. Resolves to sentences on the counters that were renamed or are gone. */
export async function carryCounters(
  box: ConnectedBox,
  { keptValues: restored }: Payload,
  { keptValues = [], uploadedDesign: before }: BoxBefore,
): Promise<string | undefined> {
  if (restored) {
    await box.setKeptValues(restored);
    return undefined;
  }
  const after = box.design;
  // A program with no counters leaves their storage alone, so those of the one before it would be back.
  if (before && storedCounterBytesOf(before) === 0 && box.keptValues.length > 0)
    await box.setKeptValues(startsOf(keptCountersOf(after)));

  const isOtherBox = before && after && boxTagOf(before) !== boxTagOf(after);
  const renamed = before && after && !isOtherBox ? renamedCounters(before, after) : undefined;
  const left = withNames(keptValues, before).filter(
    ({ tag }) => isOtherBox || !box.keptValues.some((now) => now.tag === tag),
  );

  const news: string[] = [];
  const gone: NamedValue[] = [];
  for (const old of left) {
    const successor = renamed?.get(old.tag);
    if (!successor) {
      gone.push(old);
      continue;
    }
    await box.setKeptValues([{ tag: successor.tag, value: old.value }]);
    news.push(`The kept counter ${quote(old.name)} goes on as ${quote(successor.name)}, from ${old.value}.`);
  }
  if (gone.length > 0) news.push(`The box no longer keeps ${allOf(gone.map(describe))}.`);
  return news.join(' ') || undefined;
}

const describe = ({ name, value }: NamedValue): string =>
  `${name === undefined ? 'a counter' : quote(name)} that stood at ${value}`;
