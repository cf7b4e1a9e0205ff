import type { Design } from '../schema/design';
import { stageIds } from '../schema/ids';
import type { RecordedWin } from '../schema/recorded-win';

/** Those of a stage that has been removed are passed over. Empty if the design has no recording. */
export function recordedLegsOf(design: Design): RecordedWin {
  const ids = stageIds(design);
  return (design.recordedWin ?? []).filter(({ stage }) => stage === undefined || ids.includes(stage));
}
