/** A box stores a kept counter under a tag made from its name, so that it outlasts an upload that moves it. */
import crc32 from 'crc/calculators/crc32';
import { strToU8 } from 'fflate';
import type { Design } from '../schema/design';

export interface KeptCounter {
  name: string;
  tag: number;
  start: number;
}

export const counterTagOf = (name: string): number => crc32(strToU8(name.toLowerCase())) & 0xffff;

export const keptCountersOf = (design: Design | undefined): KeptCounter[] =>
  Object.entries(design?.counters ?? {})
    .filter(([, { kept }]) => kept)
    .map(([name, { start }]) => ({ name, tag: counterTagOf(name), start }));

/** A win that is owed after a reset needs every counter, kept or not. A box with no stage owes none. */
export const owedCounterCountOf = ({ counters = {}, stages }: Design): number =>
  stages.length > 0 ? Object.keys(counters).length : 0;
