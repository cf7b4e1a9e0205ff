/** A reverse geocache's tries and places belong to its route. */
import { isSameValue } from '../../src-core/base/path';
import { kindOfStage } from '../../src-core/catalog/puzzles/list';
import type { Design } from '../../src-core/design/schema/design';
import type { ConnectedBox } from '../../src-core/run/link/connected-box';
import type { SeenBox } from './look-at-box';
import type { Payload } from './payload';

const routesOf = ({ stages }: Design): unknown[] =>
  stages.flatMap(
    (stage) =>
      kindOfStage(stage)
        .places?.(stage)
        .map(({ at }) => at) ?? [],
  );

/** The engine sees a new route by itself, but not over release 0.1.0, which kept no check of its own. */
export function hasNewRoute({ image }: Payload, box: SeenBox | undefined): boolean {
  if (!box?.uploadedDesign || !image?.design) return false;
  const [before, after] = [routesOf(box.uploadedDesign), routesOf(image.design)];
  return before.length > 0 && !isSameValue(before, after);
}

/** Clearing the log takes the progress with it, and putting the log back does not return that. */
export async function forgetProgress(box: ConnectedBox): Promise<void> {
  const log = await box.readLog();
  await box.clearLog();
  await box.restoreLog(log);
}
