/** The next finder comes after a quitter, a loser and a winner, who all visit the same box in turn. */
import { allOf, describeDuration } from '../../../base/wording';
import { staysAsLeft } from '../../../catalog/parts/roles';
import { kindOfStage, type Stage } from '../../../catalog/puzzles/list';
import type { TimedMove } from '../../simulator/moves';
import { ANSWER_MS, blunderIn, playOn } from '../play-on';
import { withRemark } from '../oversights';
import { fallibleStagesOf, winOutright } from '../trials';
import type { Outcome } from '../verdict';
import { Flaw, type WatchedBox } from '../watched-box';
import { tryRulesAsLeft } from './as-left';
import { keepsGameForMs, putBackAndWake, wake, walkOff } from './between-finders';
import { tryLaterFinds } from './later-finders';

/** Longer than a box takes to start. */
const STARTING_MS = 500;
/** Two finders may well come within this time of each other. */
const SOON_AFTER_MS = 3_600_000;

/** `winning` are the moves by which the perfect finder won at a new box, and so would win at this one. */
export function followOthers(box: WatchedBox, winning: readonly TimedMove[]): Outcome {
  const { design } = box;
  const keptMs = keepsGameForMs(design);
  const isGameDropped =
    keptMs !== 'never' && !design.stages.some((stage) => kindOfStage(stage).keepsProgress);
  const afterQuitter = isGameDropped ? followQuitter(box, winning) : undefined;
  const before = [
    afterQuitter !== undefined && 'a quitter',
    isGameDropped && followLoser(box) && 'a loser',
    'a winner',
  ].filter((visitor) => visitor !== false);

  announce(box, 'A winner solves the box, and puts nothing back.');
  winAll(box);
  walkOff(box);
  announce(box, 'The next finder comes, and must solve it all again.');
  design.stages.forEach((stage, index) => tryAsLeft(box, stage, index));
  const asLeft = box.isSearched ? tryRulesAsLeft(box) : undefined;
  winAll(box);
  const later = box.isSearched ? tryLaterFinds(box) : undefined;

  const text = `Came after ${allOf(before)}, and had to solve it all${box.openedLocks.size > 0 ? ' to open the lid' : ''}.`;
  if (!isGameDropped || design.sleepAfterMs === 'never' || keptMs <= SOON_AFTER_MS || before.length === 1)
    return withRemark({ text }, later ?? asLeft ?? afterQuitter?.remark);
  return {
    text: `${text} But whoever comes within ${describeDuration(keptMs)} can finish the last finder's game. Let the box sleep sooner.`,
    isWarning: true,
    path: ['sleepAfterMs'],
  };
}

function announce({ bench, captions }: WatchedBox, text: string): void {
  captions.push({ fromMs: bench.ms, text });
}

function winAll(box: WatchedBox): void {
  putBackAndWake(box);
  winOutright(box);
}

/** The quitter stops one move short, and the next finder makes that move alone. Nothing if there was none. */
function followQuitter(box: WatchedBox, winning: readonly TimedMove[]): { remark?: Outcome } | undefined {
  const { bench, design, finder } = box;
  const isDeed = (move: TimedMove): boolean =>
    'key' in move ? move.isClosed || staysAsLeft(design.parts, move.key) : !('luck' in move);
  const last = winning.findLastIndex(isDeed);
  if (design.stages.length === 0 || last <= 0) return undefined;
  const repeat = (moves: readonly TimedMove[], laterMs: number): void => {
    for (const move of moves) {
      bench.run(Math.max(0, move.atMs + laterMs - bench.ms));
      finder.make(move);
    }
  };

  announce(box, 'A quitter stops one move short of the win.');
  repeat(winning.slice(0, last), 0);
  walkOff(box);
  announce(box, 'The next finder tries the one move that was left.');
  const undone = design.stages.findIndex((stage) => kindOfStage(stage).movesToReady?.(stage, bench).length);
  wake(box);
  const isWon = box.until(
    () => box.solvedStages.has(undone),
    () => {
      repeat(winning.slice(last), bench.ms + STARTING_MS - (winning[last]?.atMs ?? 0));
      bench.run(ANSWER_MS);
    },
  );
  if (isWon)
    throw new Flaw(`The next finder won stage ${undone + 1} by the one move that a quitter had left.`, [
      'stages',
      undone,
    ]);
  const hadSettings = winning
    .slice(0, last)
    .some((move) => 'dial' in move || ('key' in move && staysAsLeft(design.parts, move.key)));
  const isWonByRules = box.isSearched && hadSettings && box.rewardAtMs !== undefined;
  walkOff(box);
  const text =
    'But the one move that a quitter had left was enough, since the rules do not ask for anything to be put back.';
  return isWonByRules ? { remark: { text, isWarning: true, path: ['stages'] } } : {};
}

/** The loser goes wrong at the very end. Returns whether anything can be got wrong. */
function followLoser(box: WatchedBox): boolean {
  // Of several ways to the reward, the one that is known may not lead through the last stage.
  const played = box.isSearched
    ? box.guide.routes[0]?.map(({ from, move }) => ('stage' in move ? move.stage : from.stage))
    : undefined;
  const index = fallibleStagesOf(box.design).findLast((stage) => played?.includes(stage) ?? true);
  if (index === undefined) return false;
  announce(box, 'A loser goes wrong at the very end.');
  putBackAndWake(box);
  const hasLost = blunderIn(box, index);
  walkOff(box);
  return hasLost;
}

/** Where the winner left a stage solved, the next finder undoes nothing and adds only what is missing. */
function tryAsLeft(box: WatchedBox, stage: Stage, index: number): void {
  const kind = kindOfStage(stage);
  const isLeftSolved = (): boolean => kind.isLeftSolved?.(stage, box.bench) ?? false;
  if (!isLeftSolved()) return;
  wake(box);
  playOn(
    box,
    () =>
      box.phase === 'choosing' ||
      box.rewardAtMs !== undefined ||
      (['notReady', 'playing'].includes(box.phase) && box.probe.progress.stage === index),
  );
  if (
    box.rewardAtMs === undefined &&
    isLeftSolved() &&
    box.until(
      () => box.solvedStages.has(index),
      () => kind.play?.(stage, box.finder),
    )
  )
    throw new Flaw(`The next finder won stage ${index + 1} as the winner had left it set.`, [
      'stages',
      index,
    ]);
  walkOff(box);
}
