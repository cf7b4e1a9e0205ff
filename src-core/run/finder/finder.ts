import type { Path } from '../../base/path';
import { describeDuration } from '../../base/wording';
import { feelsKnocks, isSpringy, namesFor, partsThat, wakingKeys } from '../../catalog/parts/roles';
import { cueMs, stepMs } from '../../catalog/steps/length';
import type { Step } from '../../catalog/steps/list';
import { spelledSteps } from '../../catalog/steps/spelled-for';
import { stepsIn } from '../../design/box/cue-list';
import { engineNumber } from '../../model/engine/facts';
import type { Bench } from '../simulator/bench';
import { benchesAt, makeMove, type Move, type TimedMove, type WhichBoard } from '../simulator/moves';
import type { Probe } from '../simulator/probe';

/** How someone presses a key. */
export interface Hands {
  holdMs: number;
  /** From letting go to the next press. */
  restMs: number;
  bounceMs: number;
  /** From seeing a lamp to hitting its key. */
  reactionMs?: number;
}

interface Pressing {
  longestMs?: number;
  board?: WhichBoard;
}

export const STEADY_HANDS: Hands = { holdMs: 120, restMs: 180, bounceMs: 0 };

/** The engine takes keys that change within this time as moved at once. */
export const CHORD_MS = engineNumber('core/keys.h', 'CHORD_MS');
/** A key counts this long after it has stopped bouncing. */
export const PRESS_MS = engineNumber('core/keys.h', 'PRESS_MS');
/** Time for the engine to act, and for a lamp or pitch to read steadily. */
export const SETTLE_MS = 12;

/** A key counts only once the cue before it is over. */
export const MARGIN_MS = 20;

/** Nobody waits longer than this for a box to finish talking. */
export const LONGEST_WAIT_MS = 600_000;
/** A step that a key can end, and that lasts longer than this, is ended by one. */
export const SKIPS_AFTER_MS = 20_000;

const TICK_MS = engineNumber('core/clock.h', 'TICK_MS');
const LONGEST_TRAVEL_MS = 11_000;
/** A cue that has asked for this many presses does not hear them. */
const MOST_PRESSES_IN_A_CUE = 300;

/** The box did not do what its design says. */
export class BoxMisbehaved extends Error {
  constructor(
    message: string,
    /** The likely cause, within the stage that is being played. */
    readonly field: Path = [],
  ) {
    super(message);
  }
}

export const isSkipped = (step: Step): boolean =>
  'until' in step && step.until !== undefined && (step.ms ?? 0) > SKIPS_AFTER_MS;

export interface FinderOptions {
  /** Every board of a ring, with the finder's own first. */
  benches?: readonly Bench[];
  /** Tells when a cue is over, and what a screen or a clue gives away. Without it, the finder goes by the clock. */
  probe?: Probe;
  /** Whether they spend the time that a stranger needs on clues, questions and a GPS fix. */
  isStranger?: boolean;
}

/** Someone at a simulated box, who knows its design, and acts on it only through its parts. */
export class Finder {
  /** All that they have done. */
  readonly moves: TimedMove[] = [];
  readonly benches: readonly Bench[];
  readonly probe: Probe | undefined;
  readonly isStranger: boolean;
  /** All the time that they have spent as a stranger would. */
  spentMs = 0;
  /** The last thing that they spent it on. */
  lastDelay: { what: string; ms: number } | undefined;
  /** No text of a cue begins before this. */
  screenFreeAtMs = 0;
  /** As they were at the last press. */
  hands: Hands;
  private readonly nextHands: () => Hands;
  private handsFreeAt = 0;
  private readonly heldDown = new Set<string>();

  constructor(
    readonly bench: Bench,
    hands: Hands | (() => Hands) = STEADY_HANDS,
    { benches = [bench], probe, isStranger = false }: FinderOptions = {},
  ) {
    this.benches = benches;
    this.probe = probe;
    this.isStranger = isStranger;
    this.nextHands = typeof hands === 'function' ? hands : () => hands;
    this.hands = this.nextHands();
  }

  /** At once, even with both hands full. Returns the milliseconds until it is complete. */
  make(move: Move): number {
    this.moves.push({ ...move, atMs: this.bench.ms });
    return makeMove(this.benches, move);
  }

  /** Closes a key at once. It opens again by itself. */
  touch(key: string, ms: number, board?: WhichBoard): void {
    const { bounceMs } = this.hands;
    this.make({ key, isClosed: true, bounceMs, board });
    this.bench.chip.after(ms, () => this.make({ key, isClosed: false, bounceMs, board }));
  }

  /** Watches, but touches nothing yet. A key that goes down just as a box starts is no press. */
  holdBack(ms: number): void {
    this.handsFreeAt = Math.max(this.handsFreeAt, this.bench.ms + ms);
  }

  /** Until the last press is over. */
  rest(): void {
    this.bench.run(Math.max(0, this.handsFreeAt - this.bench.ms));
  }

  /** A box takes no knock while its own servo shakes it, as one does after power-up. */
  awaitStillness(key: string): void {
    const { parts } = this.bench.design;
    if (!feelsKnocks(parts, key)) return;
    const shaking = partsThat(parts, (kind) => kind.shakesBox);
    this.bench.runUntil(
      () => !shaking.some((name) => this.bench.part(name).lock?.isDriven),
      LONGEST_TRAVEL_MS,
    );
  }

  /** Returns as the key has been down for long enough to count. */
  press(key: string, how: Pressing = {}): void {
    this.pushDown(key, how);
    this.awaitSteady(key);
  }

  /** Returns the moment that the key goes down. */
  pushDown(key: string, { longestMs = Infinity, board }: Pressing = {}): void {
    this.rest();
    this.awaitStillness(key);
    // A wire or a switch that is on already must go off and on again.
    if (benchesAt(this.benches, board).some((bench) => bench.key(key).isClosed)) {
      this.setKey(key, false, board);
      return this.put(key, true, board);
    }
    this.reachOut(longestMs);
    this.touch(key, this.hands.holdMs, board);
  }

  pressTogether([first = '', ...others]: readonly string[]): void {
    this.pushDown(first);
    for (const key of others) this.touch(key, this.hands.holdMs);
    this.awaitSteady(first);
  }

  /** For a wire or a switch, which stays as it is put, or a button that is held until `letGo`. */
  setKey(key: string, isClosed: boolean, board?: WhichBoard): void {
    this.put(key, isClosed, board);
    if (isClosed) this.awaitSteady(key);
  }

  letGo(): void {
    for (const key of this.heldDown) this.make({ key, isClosed: false, bounceMs: this.hands.bounceMs });
    if (this.heldDown.size > 0) this.handsFreeAt = this.bench.ms + this.hands.restMs;
    this.heldDown.clear();
  }

  /** Before tapping on a switch or reed that an earlier stage has left on. */
  release(key: string): void {
    if (this.bench.key(key).isClosed) this.setKey(key, false);
    this.rest();
  }

  /** Returns as the key comes up. */
  holdKey(key: string, ms: number): void {
    this.touch(key, ms);
    this.bench.run(ms);
  }

  /** Returns once the box can have seen it. */
  turn(dial: string, value: number): void {
    // Letting go of one that was pressed as a key would turn it back.
    if (namesFor(this.bench.design.parts, 'key').includes(dial)) this.rest();
    this.bench.run(this.make({ dial, value }) + PRESS_MS + 2 * SETTLE_MS);
  }

  /** Starts a box that has just begun to wait, with none of the `avoided` keys if there is another. */
  startGame(avoided: readonly string[] = []): void {
    const { startKey } = this.bench.design;
    if (startKey === undefined) return;
    this.bench.run(MARGIN_MS);
    if (startKey === 'any') this.pressAnyKey(avoided);
    else this.press(startKey);
  }

  /** Each board of a ring waits for its own. */
  pressAnyKey(avoided: readonly string[] = []): void {
    this.press(this.obviousKey(avoided), { board: 'every' });
  }

  /** Returns as it is let go. */
  holdAnyKey(ms: number): void {
    const key = this.obviousKey([]);
    this.release(key);
    this.touch(key, ms, 'every');
    this.bench.run(ms);
  }

  /** Never the owner's if there is another. */
  private obviousKey(avoided: readonly string[]): string {
    const { parts, owner } = this.bench.design;
    const keys = [...wakingKeys(parts), ...namesFor(parts, 'key')];
    const forFinders = keys.filter((key) => !owner?.keys.includes(key) && !avoided.includes(key));
    const button = forFinders.find((key) => isSpringy(parts, key));
    const key = button ?? forFinders[0] ?? keys[0];
    if (key === undefined) throw new BoxMisbehaved('The box waits for a key, but has none.');
    return key;
  }

  /** Spends the time that something takes a stranger, although this finder knows the answer. */
  spend(ms: number, what: string, field?: Path): void {
    if (!this.isStranger || ms === 0) return;
    if (ms > LONGEST_WAIT_MS)
      throw new BoxMisbehaved(`No finder waits ${describeDuration(ms)} for ${what}. Shorten it.`, field);
    this.lastDelay = { what, ms };
    this.spentMs += ms;
    this.bench.run(ms);
  }

  waitFor(what: string, isTrue: () => boolean, limitMs: number): void {
    if (!this.bench.runUntil(isTrue, limitMs))
      throw new BoxMisbehaved(`The finder waited in vain for ${what}.`);
  }

  /** Until the entry of a code has left it. */
  awaitScreen(): void {
    this.bench.run(Math.max(0, this.screenFreeAtMs - this.bench.ms));
  }

  /** Lets a cue that is just beginning play, with a press wherever only that can end a step. */
  sitThrough(steps: readonly Step[]): void {
    if (!this.probe) return this.timeCue(spelledSteps(this.bench.design.parts, steps));
    if (steps.length > 0) this.bench.run(SETTLE_MS);
    this.followCue(this.probe, steps);
  }

  /** Up to its end, or once round if it has none. */
  followCue(probe: Probe, steps: readonly Step[] = []): void {
    const canSkip = stepsIn(steps, []).some(({ step }) => isSkipped(step));
    let skipAtMs = canSkip ? this.bench.ms + SKIPS_AFTER_MS : Infinity;
    for (let presses = 0; probe.cue === 'playing' || probe.cue === 'awaitsKey';) {
      if (probe.cue === 'awaitsKey') {
        if (++presses > MOST_PRESSES_IN_A_CUE)
          throw new BoxMisbehaved('No key ends the step that is playing.');
        this.bench.run(this.hands.restMs);
        this.pressAnyKey();
        this.bench.runUntil(() => probe.cue !== 'awaitsKey', 2 * SETTLE_MS);
      } else if (this.bench.ms >= skipAtMs) {
        skipAtMs += SKIPS_AFTER_MS;
        this.pressAnyKey();
      } else {
        this.bench.run(TICK_MS);
      }
    }
  }

  private timeCue(steps: readonly Step[]): void {
    for (const step of steps) {
      if (step.do === 'show' && step.text) this.awaitScreen();
      if (Number.isFinite(stepMs(step))) {
        this.bench.run(stepMs(step));
      } else if (step.do === 'if') {
        this.timeCue(step.steps);
      } else if (step.do === 'repeat') {
        if (step.times === 'forever') return this.bench.run(Math.min(cueMs(step.steps), 60_000));
        for (let round = 0; round < step.times; round++) this.timeCue(step.steps);
      } else {
        this.bench.run(this.hands.restMs);
        this.pressAnyKey();
        if (step.do === 'show') this.bench.run(step.gapMs);
      }
    }
  }

  private put(key: string, isClosed: boolean, board?: WhichBoard): void {
    this.reachOut();
    this.make({ key, isClosed, bounceMs: this.hands.bounceMs, board });
    if (isClosed && isSpringy(this.bench.design.parts, key)) this.heldDown.add(key);
  }

  /** A knock counts at once. */
  private awaitSteady(key: string): void {
    if (!feelsKnocks(this.bench.design.parts, key)) this.bench.run(this.hands.bounceMs + PRESS_MS);
  }

  private reachOut(longestMs = Infinity): void {
    this.rest();
    const hands = this.nextHands();
    this.hands = { ...hands, holdMs: Math.min(hands.holdMs, longestMs) };
    this.handsFreeAt = this.bench.ms + this.hands.holdMs + hands.restMs;
  }
}
