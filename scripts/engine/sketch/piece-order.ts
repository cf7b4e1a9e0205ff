/** The pieces and families that a sketch can write. */
import { boxRecord } from '../../../src-core/build/records/box-record';
import { pieceOf } from '../../../src-core/build/sketch/pieces';
import { partFamily } from '../../../src-core/catalog/parts/list';
import { stepFamily } from '../../../src-core/catalog/steps/list';
import type { Family, RecordType } from '../../../src-core/model/records/record-type';
import { innerOf } from './field-forms';

/** Members that only a sketch has, and that are written by hand in `arduino-templates/sketch/`. */
const OWN_MEMBERS = new Map([
  [partFamily, ['OwnKey', 'OwnDial', 'OwnLamp']],
  [stepFamily, ['Otherwise', 'End']],
]);

const recordsOf = (family: Family): RecordType[] => [...new Set(Object.values(family.members()))];

export const memberNamesOf = (family: Family): string[] => [
  ...recordsOf(family).map(({ name }) => name),
  ...(OWN_MEMBERS.get(family) ?? []),
];

export const isPart = (type: RecordType): boolean => recordsOf(partFamily).includes(type);

/** Each comes after those that it is made of. */
export function piecesInOrder(): (RecordType | Family)[] {
  const seen = new Set<RecordType | Family>();
  const visit = (type: RecordType | Family): (RecordType | Family)[] => {
    if (seen.has(type)) return [];
    seen.add(type);
    const inner =
      type.kind === 'family'
        ? recordsOf(type)
        : pieceOf(type).fields.flatMap(({ field }) =>
            'item' in field && field.item.kind !== 'scalar' ? innerOf(field) : [],
          );
    return [...inner.flatMap(visit), type];
  };
  return visit(boxRecord);
}
