/** A way to win, in the owner's words. */
import { sum } from '../../base/sum';
import { describeDuration } from '../../base/wording';
import { isOnAtRest, staysAsLeft } from '../../catalog/parts/roles';
import type { Design } from '../../design/schema/design';
import type { SearchMove } from './moves';
import type { Leg, Route } from './search';

export function titleOfStage({ stages }: Design, index: number): string {
  const name = stages[index]?.name;
  return `stage ${index + 1}${name ? ` (${name})` : ''}`;
}

function runsOf<Item>(items: readonly Item[], isJoined: (last: Item, next: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  items.forEach((item, index) => {
    if (index > 0 && isJoined(items[index - 1] as Item, item)) runs.at(-1)?.push(item);
    else runs.push([item]);
  });
  return runs;
}

/** The moves of each visit to a stage. Those that only start the game or turn a page are left out, as is a mere wait. */
export function visitsOf(route: Route): Route[] {
  const told = route.filter(
    ({ from: { phase }, move, result }) =>
      phase === 'playing' ||
      move.deed !== 'press' ||
      (phase === 'waiting' ? result.arrivalMs === 0 : phase === 'choosing'),
  );
  return runsOf(
    told,
    (last, next) => last.result.arrivalMs === 0 && last.from.phase === next.from.phase,
  ).filter((legs) => legs.some(({ move }) => move.deed !== 'wait'));
}

export function describeVisit(design: Design, legs: Route, aside = ''): string {
  const [{ from, move }] = legs as [Leg];
  const stage = 'stage' in move ? move.stage : from.stage;
  const where =
    from.phase === 'waiting'
      ? 'Before the start'
      : from.phase === 'choosing' && !('stage' in move)
        ? 'To choose a stage'
        : `In ${titleOfStage(design, stage)}`;
  const runs = runsOf(
    legs,
    (last, next) => verbOf(design, last.move) === verbOf(design, next.move) && isListed(next.move),
  );
  const ending = legs.some(({ result }) => result.hasFailed) ? ' That try is lost on purpose.' : '';
  return `${where}${aside}: ${runs.map((run) => describeRun(design, run)).join('; ')}.${ending}`;
}

const isListed = (move: SearchMove): boolean => !['turn', 'solve', 'lose'].includes(move.deed);

function verbOf({ parts }: Design, move: SearchMove): string {
  if (move.deed === 'press') return move.ms === undefined ? 'press' : `hold ${move.ms}`;
  if (move.deed !== 'put') return move.deed;
  if (!staysAsLeft(parts, move.key)) return move.isOn ? 'keep down' : 'let go of';
  if (isOnAtRest(parts, move.key)) return move.isOn ? 'put back' : 'part';
  return move.isOn ? 'turn on' : 'turn off';
}

function describeRun(design: Design, run: Route): string {
  const [{ move }] = run as [Leg];
  const keys = run.flatMap((leg) => ('key' in leg.move ? leg.move.key : [])).join(', ');
  switch (move.deed) {
    case 'wait':
      return `wait ${describeDuration(sum(run.map(({ result }) => result.arrivalMs || result.ms)))}`;
    case 'turn':
      return `set ${move.dial} to ${move.to}`;
    case 'solve':
      return 'solve its puzzle';
    case 'lose':
      return move.score > 0 ? `score ${move.score}, and then go wrong` : 'go wrong';
    case 'press':
      return move.ms === undefined
        ? `press ${keys}`
        : `hold ${keys} for ${describeDuration(move.ms)}${run.length > 1 ? ' each' : ''}`;
    case 'put':
      return `${verbOf(design, move)} ${keys}`;
  }
}
