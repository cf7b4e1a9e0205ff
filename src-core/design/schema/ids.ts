/**
 * The play log knows a box and its stages by their ids. Without one, a box goes by its name and a stage by its
 * place, so writing those in as ids changes nothing, and lets the log follow a later rename or move.
 */
import crc32 from 'crc/calculators/crc32';
import { strToU8 } from 'fflate';
import { isContainer, valueAt } from '../../base/path';
import { TO_THE_REWARD } from '../../model/cues/step';
import { LONGEST_ID } from '../../model/schema/fields';
import type { Edit } from '../../model/schema/problem';

export const DEFAULT_NAME = 'My box';

const textAt = (root: unknown, field: string): string | undefined => {
  const value = valueAt(root, [field]);
  return typeof value === 'string' ? value : undefined;
};

const hash = (id: string): number => crc32(strToU8(id)) >>> 0;
const stageTag = (id: string): number => hash(id) & 0xffff;

const boxId = (design: unknown): string =>
  textAt(design, 'id') ?? (textAt(design, 'name') ?? DEFAULT_NAME).slice(0, LONGEST_ID);

/** No two have the same tag: a copy of a stage, or a new one in a moved stage's old place, gets a fresh id. */
export function stageIds(design: unknown): string[] {
  const stages = valueAt(design, ['stages']);
  const given = Array.isArray(stages) ? stages.map((stage) => textAt(stage, 'id')) : [];
  const taken = new Set<number>();
  const claim = (id: string): boolean => !taken.has(stageTag(id)) && Boolean(taken.add(stageTag(id)));
  const kept = given.map((id) => (id !== undefined && claim(id) ? id : undefined));
  return kept.map((id, index) => {
    let number = index + 1;
    while (id === undefined && !claim(`stage-${number}`)) number++;
    return id ?? `stage-${number}`;
  });
}

/** The place of the stage that a step goes to, or one past the last for the reward. */
export function stageIndexOf(design: unknown, id: string): number | undefined {
  const ids = stageIds(design);
  if (ids.includes(id)) return ids.indexOf(id);
  return id === TO_THE_REWARD ? ids.length : undefined;
}

export const boxTagOf = (design: unknown): number => hash(boxId(design));
export const stageTagsOf = (design: unknown): number[] => stageIds(design).map(stageTag);

/** What writes the ids into a draft that lacks them. Apply it before any other edit. */
export function idEdits(draft: unknown): Edit[] {
  const wanted = [
    { path: ['id'], value: boxId(draft) },
    ...stageIds(draft).map((value, index) => ({ path: ['stages', index, 'id'], value })),
  ];
  // A draft may have anything in a stage's place.
  const canHoldId = (holder: unknown): boolean => isContainer(holder) && !Array.isArray(holder);
  return wanted.filter(
    ({ path, value }) => canHoldId(valueAt(draft, path.slice(0, -1))) && valueAt(draft, path) !== value,
  );
}
