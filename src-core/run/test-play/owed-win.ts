/** A reset must not take a win from the winner, and a win that has been had must not be left for the next finder. */
import { quote } from '../../base/wording';
import { storedCounterBytesOf } from '../../build/records/stored-counters';
import { namesFor } from '../../catalog/parts/roles';
import { asShown } from '../../design/box/as-shown';
import { placedStepsOf } from '../../design/box/cue-list';
import { LONGEST_WAIT_MS, MARGIN_MS } from '../finder/finder';
import { awaitRewardsLocks } from './await-locks';
import { leaveLocked } from './leave-locked';
import { ANSWER_MS, claimWin, followPhasesCue } from './play-on';
import { PrizeReader } from './read-prize';
import { Flaw, type WatchedBox } from './watched-box';

/** The box has saved its log within this time. */
const LOG_SAVING_MS = 200;
/** The counters are saved before it, a byte in every other tick. */
const BYTE_SAVING_MS = 4.2;

const savingMsOf = ({ design }: WatchedBox): number =>
  LOG_SAVING_MS + BYTE_SAVING_MS * storedCounterBytesOf(design);

/** Those of the reward that play whatever happened in the game. */
const rewardsGifts = ({ design }: WatchedBox): string[] =>
  placedStepsOf(asShown(design))
    .filter(
      ({ cue, step, conditions }) => cue.name === 'reward' && conditions.length === 0 && step.prize?.isOwed,
    )
    .map(({ step }) => step.do);

/**
 * For a box whose reward has just begun. Cuts the power as the first lock draws current, or else early in the
 * reward, and has the winner claim it.
 */
export function cutRewardShort(box: WatchedBox, cut: () => void): void {
  const { bench, design, finder } = box;
  const gifts = rewardsGifts(box);
  if (design.stages.length === 0 || gifts.length === 0) return awaitRewardsLocks(box);
  const locks = namesFor(design.parts, 'lock');
  if (gifts.includes('open')) {
    const isMoving = (lock: string): boolean => {
      const { isDriven = false, isOpen = false } = bench.part(lock).lock ?? {};
      return box.isHeldOpen && (isDriven || isOpen);
    };
    box.until(
      () => locks.some(isMoving),
      () => sitThroughReward(box),
    );
  } else {
    bench.run(savingMsOf(box));
    if (!box.isWinOwed) return awaitRewardsLocks(box);
  }
  cut();
  finder.letGo();
  bench.run(ANSWER_MS);
  const [open] = box.openedLocks;
  if (open !== undefined || box.rewardAtMs !== undefined)
    throw new Flaw(`Power alone ${open ? `opened ${quote(open)}` : 'gave the reward'} after a cut.`, [
      'stages',
    ]);
  if (!box.isWinOwed) throw new Flaw('A power cut in the reward took the win away.', ['cues', 'reward']);
  const reader = new PrizeReader(box, 'reward');
  claimWin(box);
  bench.run(MARGIN_MS);
  if (box.rewardAtMs === undefined)
    throw new Flaw('A press after a power cut did not bring the reward back.', ['cues', 'reward']);
  awaitRewardsLocks(box);
  reader.readToTheEnd();
}

function sitThroughReward(box: WatchedBox): void {
  box.until(
    () => box.phase !== 'reward',
    () => box.forAtMost(LONGEST_WAIT_MS, () => followPhasesCue(box)),
  );
  box.bench.run(ANSWER_MS);
}

/** Stays until the box has given all that it owes, which is the soonest that a winner can have all of it. */
export function takeWholeWin(box: WatchedBox): void {
  const isPaid = (): boolean => !box.isWinOwed;
  box.until(isPaid, () => {
    // What is claimed may be the cue of the last stage, with the reward still to come.
    if (box.phase !== 'reward') followPhasesCue(box);
    sitThroughReward(box);
    leaveLocked(box);
    box.bench.run(savingMsOf(box));
  });
  if (!isPaid())
    throw new Flaw('The winner has had the reward, but a power cut would leave it for the next finder.', [
      'cues',
      'reward',
    ]);
  box.bench.run(savingMsOf(box));
}
