/** A box may draw the stage that comes next, so one way to win need not lead through all that a finder can meet. */
import type { Guide } from './guide';
import type { Moment } from './moments';
import type { NoWin, Route } from './search';

/** With sixteen stages to draw from, each has then most likely come up. */
const LUCKS = 64;

/** The way on from each stage that other draws lead to, and that `route` passes by. `memory` is where that begins. */
export function branchesOf(guide: Guide, memory: Uint8Array, route: Route): (Route | NoWin)[] {
  if (!guide.outlook.hasChance || guide.outlook.design.stages.length < 2) return [];
  const { standIn } = guide.search;
  const lucks = Array.from({ length: LUCKS }, (_, luck) => luck);
  const others = lucks.map((luck) => standIn.takeOver(memory, luck).moment);
  let moment = others[0] as Moment;
  for (const { move, luck, result } of route) {
    if (result.hasDrawn && result.arrivalMs > 0)
      others.push(...lucks.map((other) => standIn.make(moment, move, other).moment));
    moment = standIn.make(moment, move, luck).moment;
  }

  const stagesOf = (legs: Route): number[] =>
    legs.flatMap(({ from }) => (from.phase === 'playing' ? from.stage : []));
  const met = stagesOf(route);
  return others.flatMap((other) => {
    if (other.phase !== 'playing' || met.includes(other.stage)) return [];
    const branch = guide.routeFrom(other);
    met.push(other.stage, ...(Array.isArray(branch) ? stagesOf(branch) : []));
    return [Array.isArray(branch) ? branch : { ...branch, stage: other.stage }];
  });
}
