import { kindOfPart } from '../../catalog/parts/list';
import type { Parts } from '../../model/box/parts';
import { error, type Problem } from '../../model/schema/problem';
import type { Design } from '../schema/design';

export function checkParts({ parts }: Design): Problem[] {
  const counts = new Map<string, number>();
  const ofType = (type: string): Parts =>
    Object.fromEntries(Object.entries(parts).filter(([, part]) => part.type === type));
  return Object.entries(parts).flatMap(([name, part]) => {
    const kind = kindOfPart(part);
    const count = (counts.get(part.type) ?? 0) + 1;
    counts.set(part.type, count);
    if (count <= (kind.most ?? Infinity)) return kind.check?.(part, ['parts', name], ofType(part.type)) ?? [];
    return error(['parts', name], `A box can have at most ${kind.most} of these. Remove this one.`);
  });
}
