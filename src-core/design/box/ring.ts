/** A design with a ring part is one for several boards, which differ only in their number. */
import { withValue } from '../../base/path';
import type { Ring } from '../../catalog/parts/ring/ring';
import type { Design } from '../schema/design';

export function ringOf(design: Design): (Ring & { name: string }) | undefined {
  const [name, part] = Object.entries(design.parts).find(([, { type }]) => type === 'ring') ?? [];
  return name !== undefined && part?.type === 'ring' ? { ...part, name } : undefined;
}

export const boardCount = (design: Design): number => ringOf(design)?.boards ?? 1;

/** `number` counts from 1. A design for one board stays as it is. */
export function forBoard(design: Design, number: number): Design {
  const ring = ringOf(design);
  return ring ? withValue(design, ['parts', ring.name, 'number'], number) : design;
}

export const forEachBoard = (design: Design): Design[] =>
  Array.from({ length: boardCount(design) }, (_, index) => forBoard(design, index + 1));
