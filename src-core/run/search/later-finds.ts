/** What a box keeps from game to game can change its answer, so each find may need a way of its own. */
import type { Guide } from './guide';
import type { Moment } from './moments';
import type { NoWin, Route } from './search';

export interface LaterFind {
  /** How many finds came before it. */
  finds: number;
  start: Moment;
  route: Route | NoWin;
  /** Whether the moves of the find before no longer win. */
  isNew: boolean;
}

/** One winner after the other, for as long as there is a way to win. */
export function* laterFinds(guide: Guide, first: Moment, firstRoute: Route): Generator<LaterFind> {
  const { search } = guide;
  let [start, before] = [first, firstRoute];
  for (let finds = 1; ; finds++) {
    const won = before.reduce(
      (moment, { move, luck }) => search.standIn.make(moment, move, luck).moment,
      start,
    );
    if (won.phase !== 'reward') return;
    start = search.standIn.nextGame(won, first).moment;
    const same = start.phase === 'reward' ? [] : search.tryOut(start, before);
    const route = same ?? guide.routeFrom(start);
    yield { finds, start, route, isNew: same === undefined };
    if (!Array.isArray(route)) return;
    before = route;
  }
}
