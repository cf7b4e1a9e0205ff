import { isContainer } from '../../src-core/design/path';
import { endsOf } from '../../src-core/design/roles';
import { type Design, designShape } from '../../src-core/design/schema';
import { childShape, fieldsIn } from '../../src-core/design/shape';

export interface Arrangement {
  /** A lamp over the key that a puzzle pairs it with. */
  pairs: [lamp: string, key: string][];
  others: string[];
}

export function arrange(design: Design): Arrangement {
  const partOfEnd = new Map(endsOf(design.parts).map(({ name, part }) => [name, part]));
  const left = new Set(Object.keys(design.parts));
  const pairs: Arrangement['pairs'] = [];
  for (const { shape, value } of fieldsIn(designShape, design)) {
    if (shape.kind !== 'group' || !isContainer(value)) continue;
    const [lamp, key] = ['lamp', 'key'].map((role) => {
      const field = Object.keys(value).find((name) => {
        const child = childShape(shape, value, name);
        return child?.kind === 'part' && child.role === role;
      });
      return field && partOfEnd.get(String(value[field]));
    });
    if (!lamp || !key || lamp === key || !left.has(lamp) || !left.has(key)) continue;
    pairs.push([lamp, key]);
    left.delete(lamp);
    left.delete(key);
  }
  return { pairs, others: [...left] };
}
