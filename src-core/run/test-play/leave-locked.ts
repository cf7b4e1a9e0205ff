/** A winner signs the log, and must then be able to shut the lid and lock it. */
import { quote } from '../../base/wording';
import { locksThat, relockingsOf, SECOND_CHANCE_MS } from '../../design/box/relocking';
import { findersBoltKeys } from '../../design/checks/bolts';
import { LONGEST_WAIT_MS } from '../finder/finder';
import { Flaw, type WatchedBox } from './watched-box';

/** Longer than any lock takes to move. */
const MOVING_MS = 11_000;
/** Longer than a servo waits for its first pulse, and than a solenoid's shortest pull. */
const LOOK_MS = 500;
/** Longer than a sprung latch usually stays open. */
const SIGNING_MS = 8000;
/** Longer than a bolt waits for a lid to lie still. */
const SETTLING_MS = 2000;

/**
 * Has a winner do with the locks what the finders' card says. Call it once they have opened. It returns when all
 * are locked for the next finder, and throws a `Flaw` if one is not.
 */
export function leaveLocked(box: WatchedBox): void {
  const { bench, design } = box;
  const bolts = box.openBolts;
  signLog(box, bolts);
  shutLids(box, bolts);

  const times = relockingsOf(design.parts).flatMap(([, way]) => (typeof way === 'number' ? way : []));
  const isLocked = (): boolean => !box.isHeldOpen && box.openLocks.length === 0;
  closeByPress(box);
  box.until(isLocked, () => bench.run(Math.max(0, ...times) + MOVING_MS));
  const [open] = box.openLocks;
  if (open !== undefined) throw flawOf(open, 'did not lock again');
  if (bolts.length > 0) bench.run(SECOND_CHANCE_MS);
}

/** A latch that waits for a press takes none while it is still moving. */
function closeByPress(box: WatchedBox): void {
  const { bench, design, finder } = box;
  const latches = locksThat(design.parts, 'untilPress');
  if (!box.isHeldOpen || latches.length === 0) return;
  const isMoving = (latch: string): boolean => {
    const { angleDeg, isDriven } = bench.part(latch).lock ?? {};
    return angleDeg !== undefined && isDriven === true;
  };
  bench.run(LOOK_MS);
  bench.runUntil(() => !latches.some(isMoving), MOVING_MS);
  finder.pressAnyKey();
}

/** With the lids of these bolts up, and for as long as the reward has something to say. */
export function signLog(box: WatchedBox, bolts: string[]): void {
  if (bolts.length === 0) return;
  const { bench, finder, probe } = box;
  for (const lid of bolts) finder.make({ lid, isUp: true });
  bench.run(SIGNING_MS);
  box.until(
    () => box.phase !== 'reward' || probe.cue !== 'playing',
    () => bench.run(LONGEST_WAIT_MS),
  );
}

/** A power cut leaves a bolt back. Its finder shuts the lid, sees it lock, and pulls the battery once more. */
export function lockBoltsAfterCut(box: WatchedBox): void {
  const bolts = box.openBolts;
  if (bolts.length === 0) return;
  box.bench.run(2 * SETTLING_MS);
  shutLids(box, bolts);
  box.bench.run(SETTLING_MS);
  box.cutPower();
}

/** Shuts the lids of these bolts, and presses a button if one waits for that. Returns once they are thrown. */
function shutLids(box: WatchedBox, bolts: string[]): void {
  const { bench, design, finder } = box;
  for (const lid of bolts) {
    finder.make({ lid, isUp: false });
    if (bench.part(lid).lock?.lid === 'jammed')
      throw flawOf(lid, 'had locked with the lid up, which then would not shut');
  }
  const areThrown = (among: string[]) => (): boolean => !among.some((bolt) => box.openLocks.includes(bolt));
  const byPress = locksThat(design.parts, 'boltByPress').filter((bolt) => bolts.includes(bolt));
  const [key = ''] = findersBoltKeys(design);
  // The card says to check that it has locked: a press may have gone to a reward that turns a page with it.
  box.until(areThrown(byPress), () =>
    box.forAtMost(LONGEST_WAIT_MS, () => {
      for (;;) {
        finder.press(key);
        bench.run(SETTLING_MS);
      }
    }),
  );
  box.until(areThrown(bolts), () => bench.run(SETTLING_MS + MOVING_MS));
}

const flawOf = (lock: string, what: string): Flaw =>
  new Flaw(`The winner did as the card says, but ${quote(lock)} ${what}.`, ['parts', lock]);
