/** Names, renames and removes counters. */
import { valueAt } from '../../base/path';
import { quote } from '../../base/wording';
import { designShape } from '../../design/schema/design';
import { namesIn } from '../../design/schema/draft';
import { type Field, fieldsIn } from '../../design/schema/shape';
import { builtInValuesIn, countersIn, valuesOf } from '../../design/schema/values';
import { NAME } from '../../model/schema/fields';
import type { Edit } from '../../model/schema/problem';
import { MOST_COUNTERS, valueKey } from '../../model/text/values';
import type { Removal } from './removal-changes';
import { removeWithUses } from './remove-with-uses';
import { valueNamesIn } from '../../design/box/value-names';
import { renameUses } from './value-uses';

export const HOW_TO_NAME = 'Start with a letter, and use up to 32 letters, digits, spaces, - and _.';

/** Why no counter or dial can have `name`, other than the one that is now called `own`. */
export function objectionToValueName(draft: unknown, name: string, own?: string): string | undefined {
  const rivalIn = (names: string[]): string | undefined =>
    names.find((other) => other !== own && valueKey(other) === valueKey(name));
  const rivals = {
    'a counter': rivalIn(countersIn(draft)),
    'a dial': rivalIn(namesIn(draft, 'dial')),
    'a value of its own': rivalIn([...builtInValuesIn(draft), 'final']),
  };
  const [what, rival] = Object.entries(rivals).find(([, found]) => found !== undefined) ?? [];
  return what && `The box has ${what} called ${quote(rival)}. Choose another name.`;
}

/** Without `own`, the counter is a new one. */
export function objectionToCounterName(draft: unknown, name: string, own?: string): string | undefined {
  if (own === undefined && countersIn(draft).length >= MOST_COUNTERS)
    return `A box can have at most ${MOST_COUNTERS} counters. Use one for two things, or remove one.`;
  return NAME.test(name) ? objectionToValueName(draft, name, own) : HOW_TO_NAME;
}

export function unusedCounterName(draft: unknown, word: string): string {
  for (let count = 1; ; count++) {
    const name = count === 1 ? word : `${word} ${count}`;
    if (!objectionToValueName(draft, name)) return name;
  }
}

/** False only in a file that gives two counters one name. A puzzle that brings a value of its name came later. */
function hasOwnUses(draft: unknown, counter: string): boolean {
  const holder = valuesOf(draft).get(valueKey(counter));
  return holder?.kind !== 'counter' || holder.name === counter;
}

export function renameCounter(draft: unknown, from: string, to: string): Edit[] {
  const uses = hasOwnUses(draft, from) ? renameUses(fieldsIn(designShape, draft), from, to) : [];
  return [...uses, { path: ['counters', from], renameTo: to }];
}

export const removeCounter = (draft: unknown, name: string): Removal =>
  removeWithUses(draft, ['counters', name], { values: hasOwnUses(draft, name) ? [name] : [] });

/** Adds those that a step or a rule from another box needs, as they were in that `source`. */
export function missingCounterEdits(draft: unknown, item: Omit<Field, 'path'>, source: unknown): Edit[] {
  const named = [...fieldsIn(item.shape, item.value)].flatMap(valueNamesIn).map(valueKey);
  return countersIn(source)
    .filter((name) => named.includes(valueKey(name)) && !valuesOf(draft).has(valueKey(name)))
    .map((name) => ({ path: ['counters', name], value: valueAt(source, ['counters', name]) }));
}
