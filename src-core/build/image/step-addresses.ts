import { formatPath } from '../../base/path';
import { boardOf } from '../../catalog/boards/list';
import { stepFamily } from '../../catalog/steps/list';
import { placedStepsOf } from '../../design/box/cue-list';
import type { Design } from '../../design/schema/design';
import { layoutOf } from '../../model/records/record-layout';
import { encodeRecords } from '../records/encode';
import { blockOffsetsOf } from './design-object';

/** Formatted paths. */
export interface StepSource {
  step: string;
  /** Absent for a step of a cue. */
  rule?: string;
}

/** Which of the owner's steps lies at each address of the design's image. */
export function stepsByAddress(design: Design, designAddress: number): Map<number, StepSource> {
  const { processor } = boardOf(design);
  const stepBytes = layoutOf(stepFamily, processor).bytes;
  const cueOf = new Map(placedStepsOf(design).map(({ path, cue }) => [formatPath(path), cue]));
  const sources = new Map<number, StepSource>();
  for (const [block, offset] of blockOffsetsOf(encodeRecords(design), processor)) {
    if (block.kind !== 'rows' || block.of !== stepFamily) continue;
    for (const index of block.rows.keys()) {
      const step = formatPath([...block.path, index]);
      const cue = cueOf.get(step);
      const rule = cue?.rule && formatPath(cue.path.slice(0, -1));
      if (cue) sources.set(designAddress + offset + index * stepBytes, { step, rule });
    }
  }
  return sources;
}
