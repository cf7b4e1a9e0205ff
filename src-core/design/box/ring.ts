/** A design with a ring part is one for several boards, which differ only in their number. */
import { withValue } from '../../base/path';
import { ringIn } from '../../catalog/parts/roles';
import type { Ring } from '../../model/kinds/part-abilities';
import type { Design } from '../schema/design';

export const ringOf = ({ parts }: Design): (Ring & { name: string }) | undefined => ringIn(parts);

export const boardCount = (design: Design): number => ringOf(design)?.boards ?? 1;

/** `number` counts from 1. A design for one board stays as it is. */
export function forBoard(design: Design, number: number): Design {
  const ring = ringOf(design);
  return ring ? withValue(design, ['parts', ring.name, 'number'], number) : design;
}

export const forEachBoard = (design: Design): Design[] =>
  Array.from({ length: boardCount(design) }, (_, index) => forBoard(design, index + 1));
