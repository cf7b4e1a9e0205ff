/** The values of a box's kept counters. The box knows each only by its tag. */
import { OwnerError } from '../../base/owner-error';
import { allOf, nearest, quote } from '../../base/wording';
import { counterTagOf, keptCountersOf } from '../../design/box/kept-counters';
import type { Design } from '../../design/schema/design';
import { KEPT_REPLY, KEPT_VALUE } from '../../model/engine/messages';
import { COUNTER_END } from '../../model/text/values';
import type { Order } from './box-controls';
import { BoxIsGarbled } from './requester';

export interface KeptValue {
  tag: number;
  value: number;
}

export interface NamedValue extends KeptValue {
  /** These two are absent where the design is not known, as in a hand-built sketch. */
  name?: string;
  start?: number;
}

export async function readKeptValues(order: Order): Promise<{ values: KeptValue[]; isSaving: boolean }> {
  const values: KeptValue[] = [];
  for (;;) {
    const data = await order('readCounters', [values.length]);
    const { count, isSaving } = KEPT_REPLY.read(data);
    const more = KEPT_VALUE.readAll(data, KEPT_REPLY.bytes);
    values.push(...more);
    if (more.length === 0 || values.length > count) throw new BoxIsGarbled();
    if (values.length === count) return { values, isSaving: isSaving === 1 };
  }
}

/** Refuses the lot if one is unfit. */
export async function writeKeptValues(order: Order, values: readonly KeptValue[]): Promise<void> {
  const unfit = values.find(({ value }) => !Number.isInteger(value) || Math.abs(value) > COUNTER_END);
  if (unfit) {
    throw new OwnerError(
      `A counter cannot be set to ${unfit.value}.`,
      `Give a whole number from ${-COUNTER_END} to ${COUNTER_END}.`,
    );
  }
  for (const value of values) await order('setCounter', KEPT_VALUE.write(value));
}

export function withNames(values: readonly KeptValue[], design: Design | undefined): NamedValue[] {
  const counters = keptCountersOf(design);
  return values.map((each) => ({ ...counters.find(({ tag }) => tag === each.tag), ...each }));
}

/** What puts these back to their start, where that is known. */
export const startsOf = (counters: readonly Pick<NamedValue, 'tag' | 'start'>[]): KeptValue[] =>
  counters.flatMap(({ tag, start }) => (start === undefined ? [] : { tag, value: start }));

/** The tag of the counter that the owner means, among those that a box holds. */
export function tagAmong(held: readonly NamedValue[], name: string): number {
  const tag = counterTagOf(name);
  const isMeant = (each: NamedValue): boolean =>
    each.name === undefined ? each.tag === tag : each.name.toLowerCase() === name.toLowerCase();
  if (held.some(isMeant)) return tag;

  const names = held.flatMap((each) => each.name ?? []);
  const meant = nearest(name, names);
  const remedy = meant
    ? `Did you mean ${meant}?`
    : names.length > 0
      ? `It keeps ${allOf(names)}.`
      : 'Name a counter that is kept in the design that the box was given.';
  throw new OwnerError(`The box keeps no counter called ${quote(name)}.`, remedy);
}
