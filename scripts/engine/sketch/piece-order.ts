/** The pieces and families that a sketch can write. */
import { pieceOf } from '../../../src-core/build/sketch/pieces';
import { partFamily } from '../../../src-core/catalog/parts/list';
import { stepFamily } from '../../../src-core/catalog/steps/list';
import type { Family, RecordType } from '../../../src-core/model/records/record-type';
import { typesInOrderBy } from '../types-in-order';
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
export const piecesInOrder = (): (RecordType | Family)[] =>
  typesInOrderBy((record) =>
    pieceOf(record).fields.flatMap(({ field }) =>
      'item' in field && field.item.kind !== 'scalar' ? innerOf(field) : [],
    ),
  );
