/** A way to win, in the owner's words. */
import { sum } from '../../base/sum';
import { allOf, describeDuration } from '../../base/wording';
import { isOnAtRest, staysAsLeft } from '../../catalog/parts/roles';
import type { Design } from '../../design/schema/design';
import type { BoxValue } from '../../design/schema/values';
import type { SearchMove } from './moves';
import type { Outlook } from './outlook';
import type { Leg, Route } from './search';

/** More presses of one key in a row are hard to count off a page. */
const MOST_SPELLED_OUT = 3;

export function titleOfStage({ stages }: Design, index: number): string {
  const name = stages[index]?.name;
  return `stage ${index + 1}${name ? ` (${name})` : ''}`;
}

/** Such as "pick at 2 and lives at 3". */
export const describeNumbers = (outlook: Outlook, values: BoxValue[], { numbers }: Leg['from']): string =>
  allOf(
    values.map(({ name }) => `${name} at ${numbers[outlook.values.findIndex((each) => each.name === name)]}`),
  );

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

const listKeys = (keys: string[]): string =>
  runsOf(keys, (last, next) => last === next)
    .flatMap((same) => (same.length > MOST_SPELLED_OUT ? `${same[0]} ${same.length} times` : same))
    .join(', ');

function describeRun(design: Design, run: Route): string {
  const [{ move }] = run as [Leg];
  const keys = listKeys(run.flatMap((leg) => ('key' in leg.move ? leg.move.key : [])));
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
