import { boxRecord } from '../../src-core/build/records/box-record';
import type { Family, RecordType } from '../../src-core/model/records/record-type';

type Type = RecordType | Family;

/** Every type that the box reaches, each after those that it is made of. `innerOf` tells those of a record. */
export function typesInOrderBy(innerOf: (record: RecordType) => Type[]): Type[] {
  const seen = new Set<Type>();
  const visit = (type: Type): Type[] => {
    if (seen.has(type)) return [];
    seen.add(type);
    const inner = type.kind === 'family' ? Object.values(type.members()) : innerOf(type);
    return [...inner.flatMap(visit), type];
  };
  return visit(boxRecord);
}
