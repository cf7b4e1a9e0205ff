/** One finder walks off, time passes, and the next one comes. */
import { describeDuration } from '../../../base/wording';
import { namesFor, staysAsLeft } from '../../../catalog/parts/roles';
import { kindOfStage } from '../../../catalog/puzzles/list';
import { dropGameAfterMs } from '../../../design/box/left-alone';
import type { Design } from '../../../design/schema/design';
import { switchingOf } from '../../../design/supply/source';
import { LONGEST_WAIT_MS } from '../../finder/finder';
import { leaveLocked } from '../leave-locked';
import { longCueIn } from '../long-cues';
import { ANSWER_MS, followPhasesCue, PUT_BACK_MS, putBack } from '../play-on';
import { Flaw, type WatchedBox } from '../watched-box';

/** The wait is skipped in so many jumps of the box's clock. Each also ends one flash or note, so more may be needed. */
const JUMPS = 25;
const MOST_JUMPS = 2000;
const LEAST_JUMP_MS = 5000;
/** A few of the engine's ticks. */
const BETWEEN_JUMPS_MS = 10;

/** How long a box that is left alone keeps a game. */
export const keepsGameForMs = (design: Design): number | 'never' =>
  design.sleepAfterMs === 'never' ? dropGameAfterMs(design) : design.sleepAfterMs;

/** Puts nothing back, but takes hands and magnet along, and locks what was opened. */
export function walkOff(box: WatchedBox): void {
  const { bench, design, finder } = box;
  finder.letGo();
  finder.rest();
  for (const key of namesFor(design.parts, 'key'))
    if (!staysAsLeft(design.parts, key) && bench.key(key).isClosed) finder.make({ key, isClosed: false });
  lockUp(box);
  const waitMs = keepsGameForMs(design);
  if (waitMs === 'never') awaitEndOfReward(box);
  else skipWait(box, waitMs);
  box.forgetFinder();
}

function lockUp(box: WatchedBox): void {
  const isAnyOpen = (): boolean => box.openLocks.length > 0;
  if (!box.isHeldOpen && !isAnyOpen()) return;
  box.until(isAnyOpen, () => box.bench.run(ANSWER_MS));
  leaveLocked(box);
}

function skipWait(box: WatchedBox, waitMs: number): void {
  const { bench, design, finder, probe } = box;
  const jumpMs = Math.max(LEAST_JUMP_MS, Math.ceil(Math.max(waitMs, design.lockOut?.ms ?? 0) / JUMPS));
  const isDropped = box.until(
    () => (design.sleepAfterMs === 'never' ? !probe.hasHadFinder : box.phase === 'asleep'),
    () => {
      for (let jump = 0; jump < MOST_JUMPS; jump++) {
        // What is left of the reward may open another lock, which moves in real time.
        lockUp(box);
        finder.make({ skipMs: jumpMs, clock: probe.clock });
        bench.run(BETWEEN_JUMPS_MS);
      }
    },
  );
  // The perfect finder has warned of that cue.
  if (!isDropped && longCueIn(design)) return box.cutPower();
  if (!isDropped)
    throw new Flaw(
      `Long after its ${describeDuration(waitMs)} alone, the box still had the last finder's game.`,
      ['sleepAfterMs'],
    );
  if (box.phase === 'asleep') bench.run(ANSWER_MS);
}

function awaitEndOfReward(box: WatchedBox): void {
  const isOver = box.until(
    () => box.phase !== 'reward',
    () => {
      box.forAtMost(LONGEST_WAIT_MS, () => followPhasesCue(box));
      box.bench.run(ANSWER_MS);
    },
  );
  if (isOver) return;
  if (switchingOf(box.design) === 'never')
    throw new Flaw('The reward never ends, so the next finder is given it too. Let it end.', [
      'cues',
      'reward',
    ]);
  box.cutPower();
}

/** Presses only if the box is asleep. Returns whether it is awake afterwards. */
export const wakeBy = (box: WatchedBox, press: () => void): boolean =>
  box.until(
    () => box.phase !== 'asleep',
    () => {
      press();
      box.bench.run(ANSWER_MS);
    },
  );

/** Switches the box on or wakes it, if it needs that. */
export function wake(box: WatchedBox): void {
  const { bench, design, finder } = box;
  if (bench.isCutOff) return box.cutPower();
  const firstKeys = design.stages.flatMap((stage) => kindOfStage(stage).firstKeys?.(stage) ?? []);
  const isAwake = wakeBy(box, () => finder.pressAnyKey(firstKeys));
  if (!isAwake) throw new Flaw('No key woke the box for the next finder.', ['sleepAfterMs']);
}

/** As the card says, which may itself wake the box. */
export function putBackAndWake(box: WatchedBox): void {
  if (putBack(box))
    box.until(
      () => box.phase !== 'asleep',
      () => box.bench.run(PUT_BACK_MS),
    );
  wake(box);
  // No stage can be chosen until its parts, and the key that woke the box, have lain still.
  if (box.phase === 'choosing') box.bench.run(box.finder.hands.holdMs + PUT_BACK_MS);
}
