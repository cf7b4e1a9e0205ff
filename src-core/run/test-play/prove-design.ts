/** Has simulated finders play a design's real image, each at a new box. */
import type { Path } from '../../base/path';
import { type RandomBelow, randomNumbersFrom } from '../../base/random-numbers';
import { counted } from '../../base/wording';
import type { Image } from '../../build/image/build-image';
import { SPARE_RAM_BYTES } from '../../build/image/check-size';
import { boardOf } from '../../catalog/boards/list';
import { isBeacon } from '../../design/checks/sleep';
import type { Design } from '../../design/schema/design';
import { BoxMisbehaved, type Hands } from '../finder/finder';
import type { Replay, TimedMove } from '../simulator/moves';
import { tryBeacon } from './beacon';
import { leakIn } from './leaks';
import { followOthers } from './next-finder/follow-others';
import { unearnedOpeningIn, withRemark } from './oversights';
import { failForLeak } from './show-leak';
import {
  fallibleStagesOf,
  goWrongIn,
  mashKeys,
  type Outcome,
  pullBattery,
  winFairly,
  winMsOf,
  winOutright,
} from './trials';
import { Flaw, WatchedBox } from './watched-box';
import { bearWeather } from './weather/bear-weather';

export const FINDERS = {
  perfect: 'A perfect finder',
  clumsy: 'A clumsy finder',
  wrong: 'A wrong finder',
  masher: 'A button masher',
  puller: 'A battery puller',
  weather: 'The weather',
  next: 'The next finder',
};
export type FinderName = keyof typeof FINDERS;

export type Grade = 'passed' | 'warning' | 'failed';

export interface Verdict {
  finder: FinderName;
  grade: Grade;
  text: string;
  /** Where the design can be mended. */
  path?: Path;
  /** Whether it got in by a guess, at a box that takes long to try out. */
  wasLucky?: boolean;
  /** Of the last box that this finder played. */
  replay: Replay;
}

export interface Proof {
  /** Those after the perfect finder play only if it does not fail. */
  verdicts: Verdict[];
  /** From the start of a game to the reward. */
  winMs?: number;
  stack: { deepestBytes: number; spareBytes: number; isSafe: boolean };
}

const DEFT: Hands = { holdMs: 100, restMs: 150, bounceMs: 0, reactionMs: 180 };
const QUICK_TAP: Hands = { holdMs: 35, restMs: 70, bounceMs: 10 };
const WORN_KEY: Hands = { holdMs: 110, restMs: 140, bounceMs: 20 };
const LONG_HOLD: Hands = { holdMs: 900, restMs: 150, bounceMs: 15, reactionMs: 280 };

/** Always the same, so that a failure comes again. */
const SEED = 2024;
/** A failure is shown from this long before it. */
const RUN_UP_MS = 12_000;

/** The design must have passed its checks. `onVerdict` hears of each finder as it finishes. */
export function proveDesign(
  design: Design,
  image: Image,
  onVerdict?: (verdict: Verdict) => void,
  finders = Object.keys(FINDERS) as FinderName[],
): Proof {
  const boxes: WatchedBox[] = [];
  const verdicts: Verdict[] = [];
  const newBox = (hands: Hands | (() => Hands) = DEFT, isStranger = true): WatchedBox => {
    boxes.push(new WatchedBox(design, image.bytes, hands, { isStranger }));
    return boxes.at(-1) as WatchedBox;
  };
  // The first two finders show that there is time for the clues, so the others need not wait for them.
  const newHurriedBox = (): WatchedBox => newBox(DEFT, false);
  const judge = (finder: FinderName, trial: (randomBelow: RandomBelow) => Outcome): Verdict => {
    const finding = gradeOf(() => trial(randomNumbersFrom(SEED)));
    const { bench, finder: player, lulls, captions, rewardAtMs = bench.ms } = boxes.at(-1) as WatchedBox;
    // The perfect finder's warnings are about the whole game, and a lock that stays shut is waited for long after it.
    const isAllWorthSeeing =
      finding.grade === 'passed' || (finder === 'perfect' && finding.grade === 'warning');
    const fromMs = isAllWorthSeeing ? 0 : Math.max(0, rewardAtMs - RUN_UP_MS);
    return { finder, ...finding, replay: { moves: player.moves, fromMs, toMs: bench.ms, lulls, captions } };
  };
  const playClumsily = (): Verdict => {
    const playWith = (...ways: Hands[]): Verdict => {
      let press = 0;
      return judge('clumsy', () => winOutright(newBox(() => ways[press++ % ways.length] as Hands)));
    };
    const clumsy = playWith(WORN_KEY, QUICK_TAP, QUICK_TAP, LONG_HOLD, QUICK_TAP, WORN_KEY, LONG_HOLD);
    // A box may ask for quick hands, but not for perfect keys.
    const isOnlySlow = clumsy.grade === 'failed' && playWith(QUICK_TAP, WORN_KEY).grade === 'passed';
    return isOnlySlow ? { ...clumsy, grade: 'warning', text: `Was too slow. ${clumsy.text}` } : clumsy;
  };
  const first = newBox();
  const turns: Record<FinderName, () => Verdict> = {
    perfect: () => judge('perfect', () => winFairly(first)),
    clumsy: playClumsily,
    wrong: () => judge('wrong', () => tryWithoutWinning(design, newHurriedBox)),
    masher: () => judge('masher', (randomBelow) => mashKeys(newBox(WORN_KEY), randomBelow)),
    puller: () =>
      judge('puller', (randomBelow) =>
        pullBattery(newHurriedBox(), randomBelow, winMsOf(first) - first.finder.spentMs),
      ),
    weather: () => judge('weather', () => bearWeather(newHurriedBox)),
    next: () => judge('next', () => followOthers(newHurriedBox(), movesToWin(first))),
  };

  for (const finder of finders) {
    if (verdicts[0]?.grade === 'failed') break;
    const onlyWatches = isBeacon(design) && finder !== 'weather';
    const verdict = onlyWatches ? judge(finder, () => tryBeacon(finder, newBox())) : turns[finder]();
    verdicts.push(verdict);
    onVerdict?.(verdict);
  }

  const chips = boxes.flatMap(({ finder }) => finder.benches.map(({ chip }) => chip));
  const deepestBytes = Math.max(...chips.map((chip) => chip.deepestStackBytes));
  const spareBytes = boardOf(design).processor.ramBytes - image.ramBytes - deepestBytes;
  return {
    verdicts,
    winMs: first.rewardAtMs === undefined ? undefined : winMsOf(first),
    stack: { deepestBytes, spareBytes, isSafe: spareBytes >= SPARE_RAM_BYTES },
  };
}

const movesToWin = ({ finder, rewardAtMs = Infinity }: WatchedBox): TimedMove[] =>
  finder.moves.filter(({ atMs }) => atMs < rewardAtMs);

export function gradeOfProof({ verdicts, stack }: Proof): Grade {
  const grades = verdicts.map(({ grade }) => grade);
  if (grades.includes('failed') || !stack.isSafe) return 'failed';
  return grades.includes('warning') ? 'warning' : 'passed';
}

function gradeOf(trial: () => Outcome): Pick<Verdict, 'grade' | 'text' | 'path' | 'wasLucky'> {
  try {
    const { isWarning, ...outcome } = trial();
    return { grade: isWarning ? 'warning' : 'passed', ...outcome };
  } catch (thrown) {
    if (!(thrown instanceof BoxMisbehaved)) throw thrown;
    return { grade: 'failed', text: thrown.message, path: thrown instanceof Flaw ? thrown.path : undefined };
  }
}

function tryWithoutWinning(design: Design, newBox: () => WatchedBox): Outcome {
  const leak = leakIn(design);
  if (leak?.isCertain) failForLeak(newBox(), leak);
  const doubt = leak && { text: leak.text, isWarning: true, path: leak.saying.path };
  return withRemark(goWrongInEach(design, newBox), unearnedOpeningIn(design) ?? doubt);
}

function goWrongInEach(design: Design, newBox: () => WatchedBox): Outcome {
  const fallible = fallibleStagesOf(design);
  if (fallible.length === 0) return { text: 'Had nothing to get wrong.' };
  for (const index of fallible) goWrongIn(newBox(), index);
  const where = fallible.length > 1 ? `each of ${counted(fallible.length, 'stage')}` : 'the puzzle';
  return { text: `Made one wrong move at the end of ${where}, and did not get in.` };
}
