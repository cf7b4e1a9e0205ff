/** What a ready-made twist is. Each one writes ordinary counters, rules and steps into the design. */
import type { Path } from '../../base/path';
import type { Design } from '../../design/schema/design';
import { valuesOf } from '../../design/schema/values';
import type { Edit } from '../../model/schema/problem';
import { valueKey } from '../../model/text/values';

export interface Addition {
  edits: Edit[];
  /** The first thing that the owner will want to see or change. */
  path: Path;
  /** How it works in this box. */
  note: string;
  /** The same twist in less of the board's memory, for a box that has no room for this one. */
  smaller?: Addition;
}

export interface Refusal {
  /** Why this box cannot take it, and what would help. */
  reason: string;
}

export interface Twist {
  name: string;
  about: string;
  offerFor(design: Design): Addition | Refusal;
}

export const refuse = (reason: string): Refusal => ({ reason });

export const NO_STAGE = refuse('This box has no stage yet. Add one first.');

export function freeCounterName(design: Design, word: string): string {
  const taken = valuesOf(design);
  for (let count = 1; ; count++) {
    const name = count === 1 ? word : `${word} ${count}`;
    if (!taken.has(valueKey(name))) return name;
  }
}

/** Puts these into a list, in their order, from `index` on. */
export const insertAt = (list: Path, index: number, items: readonly object[]): Edit[] =>
  items.map((insert, offset) => ({ path: [...list, index + offset], insert }));
