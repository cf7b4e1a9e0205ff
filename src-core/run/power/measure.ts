/** Runs a box through the parts of its life on the simulated chip, with a meter on it. */
import { buildImage } from '../../build/image/build-image';
import { kindOfEnd } from '../../catalog/parts/roles';
import { levelCount } from '../../catalog/puzzles/memory/levels';
import { playMemory } from '../../catalog/puzzles/memory/player';
import { cueMs } from '../../catalog/steps/length';
import { asShown } from '../../design/box/as-shown';
import { forEachBoard } from '../../design/box/ring';
import type { Design } from '../../design/schema/design';
import { Finder, type Hands, MARGIN_MS, STEADY_HANDS } from '../finder/finder';
import { awaitPowerOn, winBox } from '../finder/play-box';
import { Bench } from '../simulator/bench';
import { Rig } from '../simulator/rig';
import { bare, measureAsleep } from './asleep';
import { Meter, type Reading } from './meter';

/** The work of simulating follows the time that the chips run, so a limit on that bounds it on any computer. */
const MOST_RUNNING_MS = { play: 1500, reward: 1000, waiting: 500 };
/** The boards of a ring share that limit, up to this many times over. */
const MOST_SHARES = 2;
const STRETCH_MS = 10_000;
const UNHURRIED: Hands = { ...STEADY_HANDS, restMs: 600 };

/** The choice of battery makes no difference to it. */
export interface Measurement {
  play: Reading;
  /** False if the game was too long to play out, or the simulated finder got stuck. */
  isWon: boolean;
  reward: Reading;
  /** Awake, with nobody there. */
  waiting: Reading;
  /** Missing for a box that never sleeps. */
  asleep?: Reading;
}

/** The design must have passed its checks. */
export function measurePower(design: Design): Measurement {
  let isWon = false;
  const play = meterWhile(design, MOST_RUNNING_MS.play, (benches) => (isWon = playGame(benches)));
  return {
    play,
    isWon,
    reward: measureReward(design),
    waiting: measureWaiting(design),
    asleep: design.sleepAfterMs === 'never' ? undefined : measureAsleep(design),
  };
}

class LongEnough extends Error {}

type Benches = [Bench, ...Bench[]];

const benchesOf = (design: Design): Benches =>
  forEachBoard(design).map((board) => new Bench(board, { flash: buildImage(board).bytes })) as Benches;

/** Stops early if `act` is too much work. */
function meterWhile(design: Design, mostRunningMs: number, act: (benches: Benches) => void): Reading {
  const benches = benchesOf(design);
  const meter = new Meter(benches);
  const [{ chip }] = benches;
  const mostAwakeMs = mostRunningMs * Math.min(1, MOST_SHARES / benches.length);
  const watch = (): void => {
    if (chip.awakeMs > mostAwakeMs || chip.ms > 10 * STRETCH_MS) throw new LongEnough();
    chip.after(100, watch);
  };
  watch();
  try {
    act(benches);
  } catch (stop) {
    if (!(stop instanceof LongEnough)) throw stop;
  }
  return meter.read();
}

/** Returns whether it was won. */
function playGame(benches: Benches): boolean {
  const [bench] = benches;
  const [stage] = bench.design.stages;
  const rig = new Rig(benches);
  try {
    playWith(new Finder(bench, UNHURRIED, rig));
    // With no stage, what the start key plays is all that there is.
    if (!stage) rig.run(STRETCH_MS);
    return true;
  } catch (stop) {
    if (stop instanceof LongEnough) throw stop;
    // A box draws current whether or not it can be won. That is for the test play to find out.
    rig.run(Math.max(0, STRETCH_MS - bench.ms));
    return false;
  }
}

function playWith(finder: Finder): void {
  const [stage] = finder.bench.design.stages;
  if (stage?.puzzle !== 'memory' || levelCount(stage) < Infinity) return winBox(finder);
  awaitPowerOn(finder);
  finder.startGame();
  finder.sitThrough(stage.cues.intro);
  playMemory(stage, finder);
  throw new LongEnough();
}

/** Played at power-on, so that it is measured also where no game was played to its end. */
function measureReward(design: Design): Reading {
  const { reward } = asShown(design).cues;
  const reading = meterWhile(bare(design, reward), MOST_RUNNING_MS.reward, (benches) => {
    const [bench] = benches;
    if (benches.length > 1) return new Rig(benches).run(Math.min(cueMs(reward), STRETCH_MS));
    awaitPowerOn(new Finder(bench));
    bench.run(MARGIN_MS);
    const isShutAgain = (name: string): boolean => {
      const { lock } = bench.part(name);
      return (
        !lock ||
        (!lock.isOpen && (!lock.isDriven || kindOfEnd(design.parts, name)?.holdsByPower !== undefined))
      );
    };
    const locks = Object.keys(design.parts).filter((name) => bench.part(name).lock);
    bench.runUntil(() => locks.every(isShutAgain), STRETCH_MS);
  });
  const wholeMs = cueMs(reward);
  return { ...reading, ms: Number.isFinite(wholeMs) ? Math.max(wholeMs, reading.ms) : reading.ms };
}

function measureWaiting(design: Design): Reading {
  const awake: Design = { ...design, sleepAfterMs: 'never', cues: { ...design.cues, powerOn: [] } };
  return meterWhile(awake, MOST_RUNNING_MS.waiting, (benches) => new Rig(benches).run(STRETCH_MS));
}
