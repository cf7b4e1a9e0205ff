/** Where a compiler puts the fields of the record table. `npm run engine` holds it to that. */
import { lineUp, type Room, roomForNumber, type Target } from '../engine/struct';
import type { Family, FieldType, RecordType, Scalar } from './record-type';

export type AnyType = FieldType | Scalar | RecordType | Family;

/** The offsets are those of a record's fields, of a list's pointer and count, or of a family's code and member. */
export type Layout = Room & { offsets: number[] };

export function layoutOf(type: AnyType, target: Target): Layout {
  const pointer = roomForNumber(target.pointerBytes, target);
  switch (type.kind) {
    case 'scalar':
      return lineUp([roomForNumber(type.bytes, target)]);
    case 'pointer':
    case 'text':
      return lineUp([pointer]);
    case 'list':
    case 'ram':
      return lineUp([pointer, roomForNumber(1, target)]);
    case 'record': {
      const layout = lineUp(Object.values(type.fields).map((field) => layoutOf(field, target)));
      // C++ gives a byte even to one that has no field.
      return { ...layout, bytes: Math.max(1, layout.bytes) };
    }
    case 'family': {
      const members = Object.values(type.members()).map((member) => layoutOf(member, target));
      const most = (of: keyof Room): number => Math.max(...members.map((member) => member[of]));
      return lineUp([pointer, { bytes: most('bytes'), alignment: most('alignment') }]);
    }
  }
}
