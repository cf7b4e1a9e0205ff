/** A cue laid out in time, to be drawn. It is the engine that plays it. */
import { sum } from '../../base/sum';
import { stepMs } from '../../catalog/steps/length';
import { kindOfStep, stepSchema } from '../../catalog/steps/list';
import { type Beat, inARow, MOST_BEATS } from '../../model/cues/beats';
import type { Step } from '../../model/cues/step';

/** How much room a step takes that has no end of its own. */
const OPEN_END_MS = 1000;

export interface Block {
  /** Absent for a step that has a mistake in it. */
  step?: Step;
  /** `Infinity` after a step with no end. */
  startMs: number;
  /** `Infinity` if it loops for ever or waits for a key. */
  ms: number;
  /** The time that its picture spans. */
  drawnMs: number;
  beats: Beat[];
}

/** With the same steps `asShown`, a text lasts as long as it does on the box. */
export function timelineOf(steps: readonly unknown[], asShown?: readonly Step[]): Block[] {
  let endMs = 0;
  return steps.map((value, index) => {
    const written = stepSchema.safeParse(value).data;
    const step = written && asShown?.length === steps.length ? asShown[index] : written;
    const [startMs, ms] = [endMs, step ? stepMs(step) : 0];
    endMs += ms;
    return { step, startMs, ms, drawnMs: step ? drawnMs(step) : 0, beats: step ? beatsOf(step) : [] };
  });
}

/** An endless repeat is drawn twice over. */
const roundsOf = ({ times = 1 }: Step): number => (times === 'forever' ? 2 : times);

/** Of an `if`, the branch that has something to show, and the first where both have. */
const drawnStepsOf = ({ steps = [], else: otherwise }: Step): Step[] =>
  otherwise && !steps.some((step) => drawnMs(step) > 0) ? otherwise : steps;

function drawnMs(step: Step): number {
  if (step.steps) return roundsOf(step) * sum(drawnStepsOf(step).map(drawnMs));
  const ms = stepMs(step);
  return Number.isFinite(ms) ? ms : OPEN_END_MS;
}

function beatsOf(step: Step): Beat[] {
  if (!step.steps) return kindOfStep(step).beats?.(step, drawnMs(step)) ?? [];
  const once = inARow(drawnStepsOf(step).map((each) => ({ ms: drawnMs(each), beats: beatsOf(each) })));
  const rounds = roundsOf(step);
  const round = { ms: drawnMs(step) / rounds, beats: once };
  return inARow(
    Array.from({ length: Math.min(rounds, Math.ceil(MOST_BEATS / (once.length || 1))) }, () => round),
  );
}
