/** The wrong finder, in a stage that is made of rules. */
import { isSameValue } from '../../base/path';
import { makeByHand } from '../search/make-move';
import type { Moment } from '../search/moments';
import type { Leg } from '../search/search';
import { awaitTurn, inThisPhase, nextLeg, take } from './follow-guide';
import type { WatchedBox } from './watched-box';

/** More than a stage takes, unless its luck is very bad. */
const MOST_MOVES = 500;

/** Plays the stage up to the move that would end it, and makes another. Returns whether there was one. */
export function strayAtTheEnd(box: WatchedBox): boolean {
  let hasStrayed = false;
  inThisPhase(box, () => {
    for (let moves = 0; moves < MOST_MOVES; moves++) {
      const moment = awaitTurn(box);
      if (!moment) return;
      const leg = nextLeg(box, moment);
      if (leg.result.arrivalMs === 0) {
        take(box, leg);
        continue;
      }
      const wrong = wrongMovesAt(box, moment, leg);
      hasStrayed = wrong.length > 0;
      for (const { move, ms } of wrong)
        if (!('stage' in move)) makeByHand(box.finder, box.guide.outlook, move, ms);
      return;
    }
  });
  box.finder.letGo();
  return hasStrayed;
}

/** One that fails the stage, or else one after which even the right move does not end it. */
function wrongMovesAt(
  { guide }: WatchedBox,
  moment: Moment,
  right: Leg,
): { move: Leg['move']; ms: number }[] {
  const { chooser, standIn } = guide.search;
  const others = chooser
    .movesAt(moment, 'plain')
    .filter((move) => !isSameValue(move, right.move))
    .map((move) => ({ move, ...standIn.make(moment, move) }));
  const failing = others.find(({ hasFailed }) => hasFailed);
  if (failing) return [failing];
  const idle = others.find(({ arrivalMs }) => arrivalMs === 0);
  if (!idle) return [];
  const then = { move: right.move, ...standIn.make(idle.moment, right.move) };
  return then.arrivalMs === 0 || then.hasFailed ? [idle, then] : [idle];
}
