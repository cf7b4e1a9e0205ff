/** A winner must get the box open. */
import { quote } from '../../base/wording';
import { namesFor } from '../../catalog/parts/roles';
import type { Stage } from '../../catalog/puzzles/list';
import { type LockOpening, openingsOf } from '../../design/box/earned';
import { locksThat } from '../../design/box/relocking';
import type { Phase } from '../../model/engine/protocol';
import { LONGEST_WAIT_MS } from '../finder/finder';
import { ANSWER_MS, followPhasesCue, pressUntilLost } from './play-on';
import type { ScoreGoal } from './score-goal';
import type { Outcome } from './verdict';
import { Flaw, type WatchedBox } from './watched-box';

export const LONGEST_LOOK_MS = 20_000;

/** Sits through the reward until every lock that it always opens is open. */
export function awaitRewardsLocks(box: WatchedBox): void {
  const openings = openingsOf(box.design).filter(({ cue }) => cue.name === 'reward');
  failIfAlwaysMeant(stillShut(box, openings.filter(isUnconditional)));
}

/** After a game that was played from its start. Every lock must have opened, in whichever cue. */
export function lockLeftShutIn(box: WatchedBox): Outcome | undefined {
  const { design } = box;
  const openings = openingsOf(design).filter(({ cue }) => cue.path[0] !== 'owner');
  const forgotten = namesFor(design.parts, 'lock').find(
    (lock) => !openings.some((each) => each.lock === lock),
  );
  if (forgotten !== undefined && !design.owner) {
    const message = `Nothing opens ${quote(forgotten)}, even for a winner. Add a step to the reward that does.`;
    throw new Flaw(message, ['cues', 'reward']);
  }
  // In the middle of a game, this finder's next press may shut a magnet lock before it is seen to open.
  const isCutShort = ({ lock, cue }: LockOpening): boolean =>
    cue.name !== 'reward' && locksThat(design.parts, 'untilPress').includes(lock);
  // Rules may have other ways to the reward, and locks that are not for every winner.
  const isOffTheWay = ({ cue }: LockOpening): boolean =>
    cue.rule !== undefined || (box.isSearched && cue.name !== 'reward');
  // An endless game may open a lock in a later round than was played.
  const missed =
    box.rewardAtMs === undefined
      ? []
      : stillShut(
          box,
          openings.filter((each) => each.isEarned && !isCutShort(each) && !isOffTheWay(each)),
        );
  failIfAlwaysMeant(missed);
  const [first] = missed;
  if (first) {
    const text = `But ${quote(first.lock)} stayed shut, since the condition on which it opens did not hold. Open it for every winner, unless you mean that.`;
    return { text, isWarning: true, path: first.path };
  }
  const [unused] = openings.filter(({ lock }) => box.openedLocks.size === 0 && lock !== forgotten);
  if (unused && box.rewardAtMs !== undefined && openings.some(isOffTheWay)) {
    const text = `But ${quote(unused.lock)} stayed shut, since this winner came to no step that opens it. Open it in the reward, unless you mean that.`;
    return { text, isWarning: true, path: unused.path };
  }
  if (forgotten === undefined) return undefined;
  const text = `But only the owner's way in opens ${quote(forgotten)}. If it is for finders, open it in the reward.`;
  return { text, isWarning: true, path: ['cues', 'reward'] };
}

/** With the score in hand. Where the prize comes only at the end of the game, the finder loses on purpose. */
export function awaitScoresPrize(box: WatchedBox, { stage, score, lock, path }: ScoreGoal): void {
  const { finder, design } = box;
  const puzzle = design.stages[stage] as Stage;
  const isOpen = (): boolean => lock !== undefined && box.openedLocks.has(lock);
  box.until(isOpen, () => {
    if (box.phase === 'playing') finder.followCue(box.probe);
    if (path.includes('failed')) {
      box.until(
        () => box.phase !== 'playing',
        () => pressUntilLost(box, puzzle),
      );
      sitThrough(box, 'failed');
    }
    box.bench.run(lock === undefined ? ANSWER_MS : LONGEST_LOOK_MS);
  });
  if (lock !== undefined && !isOpen())
    throw new Flaw(`The finder scored ${score}, but ${quote(lock)} did not open.`, path);
}

function sitThrough(box: WatchedBox, phase: Phase): void {
  box.until(
    () => box.phase !== phase,
    () => box.forAtMost(LONGEST_WAIT_MS, () => followPhasesCue(box)),
  );
}

const isUnconditional = ({ conditions }: LockOpening): boolean => conditions.length === 0;

function stillShut(box: WatchedBox, openings: LockOpening[]): LockOpening[] {
  const shut = (): LockOpening[] => openings.filter(({ lock }) => !box.openedLocks.has(lock));
  box.until(
    () => shut().length === 0,
    () => {
      sitThrough(box, 'reward');
      box.bench.run(LONGEST_LOOK_MS);
    },
  );
  return shut();
}

function failIfAlwaysMeant(missed: LockOpening[]): void {
  const lock = missed.find(isUnconditional)?.lock;
  if (lock === undefined) return;
  throw new Flaw(`The reward played, but ${quote(lock)} did not open. It may need more time to move.`, [
    'parts',
    lock,
  ]);
}
