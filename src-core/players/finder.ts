import { cueMs, stepMs } from '../cues/length';
import type { Step } from '../cues/steps';
import { wakingKeys } from '../design/roles';
import type { Bench } from '../simulator/bench';

/** How someone presses a key. */
export interface Hands {
  holdMs: number;
  /** From letting go to the next press. */
  restMs: number;
  bounceMs: number;
}

export const STEADY_HANDS: Hands = { holdMs: 120, restMs: 180, bounceMs: 0 };

/** The engine takes keys that change within this time as moved at once. */
export const CHORD_MS = 50;
/** Time for the engine to act, and for a lamp or pitch to read steadily. */
export const SETTLE_MS = 12;

/** A key counts only once the cue before it is over. */
export const MARGIN_MS = 20;

/** The box did not do what its design says. */
export class BoxMisbehaved extends Error {}

/** Someone at a simulated box, who knows its design but learns its state only from its lamps and sounds. */
export class Finder {
  private handsFreeAt = 0;

  constructor(
    readonly bench: Bench,
    readonly hands: Hands = STEADY_HANDS,
  ) {}

  /** Returns the moment that the key goes down. It comes up again by itself. */
  press(name: string): void {
    const { bench, hands } = this;
    this.setKey(name, true);
    bench.chip.after(hands.holdMs, () => bench.key(name).set(false, hands.bounceMs));
  }

  /** For a wire or a switch, which stays as it is put. */
  setKey(name: string, isClosed: boolean): void {
    const { bench, hands } = this;
    bench.run(Math.max(0, this.handsFreeAt - bench.ms));
    bench.key(name).set(isClosed, hands.bounceMs);
    this.handsFreeAt = bench.ms + hands.holdMs + hands.restMs;
  }

  pressTogether([first = '', ...others]: readonly string[]): void {
    const { bench, hands } = this;
    this.press(first);
    for (const name of others) {
      bench.key(name).set(true, hands.bounceMs);
      bench.chip.after(hands.holdMs, () => bench.key(name).set(false, hands.bounceMs));
    }
  }

  /** Returns as the key comes up. */
  holdKey(name: string, ms: number): void {
    this.bench.key(name).set(true, this.hands.bounceMs);
    this.bench.run(ms);
    this.bench.key(name).set(false, this.hands.bounceMs);
  }

  /** Returns once the box can have seen it. */
  turn(dial: string, value: number): void {
    this.bench.run(this.bench.dial(dial).set(value) + 2 * SETTLE_MS);
  }

  /** Starts a box that has just begun to wait. */
  startGame(): void {
    const { startKey } = this.bench.design;
    if (startKey === undefined) return;
    this.bench.run(MARGIN_MS);
    if (startKey === 'any') this.pressAnyKey();
    else this.press(startKey);
  }

  pressAnyKey(): void {
    this.press(wakingKeys(this.bench.design.parts)[0] ?? '');
  }

  waitFor(what: string, isTrue: () => boolean, limitMs: number): void {
    if (!this.bench.runUntil(isTrue, limitMs))
      throw new BoxMisbehaved(`The finder waited in vain for ${what}.`);
  }

  /** Lets a cue play, with a press wherever only that can end a step. */
  sitThrough(steps: readonly Step[]): void {
    for (const step of steps) {
      if (Number.isFinite(stepMs(step))) {
        this.bench.run(stepMs(step));
      } else if (step.do === 'if') {
        this.sitThrough(step.steps);
      } else if (step.do === 'repeat') {
        if (step.times === 'forever') return this.bench.run(Math.min(cueMs(step.steps), 60_000));
        for (let round = 0; round < step.times; round++) this.sitThrough(step.steps);
      } else {
        this.bench.run(this.hands.restMs);
        this.pressAnyKey();
        if (step.do === 'show') this.bench.run(step.gapMs);
      }
    }
  }
}
