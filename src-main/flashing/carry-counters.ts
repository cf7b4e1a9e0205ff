/** A box finds its kept counters by name after any upload. This sees to renamed ones, and to those of a backup. */
import { allOf, quote } from '../../src-core/base/wording';
import { boxTagOf } from '../../src-core/design/schema/ids';
import type { ConnectedBox } from '../../src-core/run/link/connected-box';
import { type NamedValue, withNames } from '../../src-core/run/link/kept-values';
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
