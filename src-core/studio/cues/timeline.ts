/** A cue laid out in time, to be drawn. It is the engine that plays it. */
import { sum } from '../../base/sum';
import { stepMs } from '../../catalog/steps/length';
import { type Step, stepSchema } from '../../catalog/steps/list';
import { toMorse } from '../../model/text/morse';
import { VALUE } from '../../model/text/text';
import { marksOf } from './morse-marks';

/** Finer than a block can show. */
const MOST_BEATS = 300;
/** How much room a step takes that has no end of its own. */
const OPEN_END_MS = 1000;

/** A stretch in which the same lamps and tone are on, timed from the start of its block. */
export interface Beat {
  startMs: number;
  endMs: number;
  lamps: string[];
  color?: string;
  toneHz?: number;
}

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
const roundsOf = (times: number | 'forever'): number => (times === 'forever' ? 2 : times);

function drawnMs(step: Step): number {
  if (step.do === 'repeat') return roundsOf(step.times) * sum(step.steps.map(drawnMs));
  if (step.do === 'if') return sum(step.steps.map(drawnMs));
  const ms = stepMs(step);
  return Number.isFinite(ms) ? ms : OPEN_END_MS;
}

function beatsOf(step: Step): Beat[] {
  if (step.do === 'show')
    return [
      { ...lookOf(step), toneHz: step.toneHz, startMs: 0, endMs: Math.max(1, drawnMs(step) - step.gapMs) },
    ];
  if (step.do === 'morse') {
    const marks = marksOf(toMorse(step.text).code, step).slice(0, MOST_BEATS);
    return marks.map((mark) => ({ ...lookOf(step), toneHz: step.toneHz, ...mark }));
  }
  if (step.do === 'tune') {
    const notes = step.notes.map(({ toneHz, ms }) => ({
      ms: ms + step.gapMs,
      beats: [{ lamps: [], toneHz, startMs: 0, endMs: ms }],
    }));
    return [{ ...lookOf(step), startMs: 0, endMs: drawnMs(step) }, ...inARow(notes)];
  }
  if (step.do === 'blinks') return blinksOf(step);
  if (step.do !== 'repeat' && step.do !== 'if') return [];
  const once = inARow(step.steps.map((each) => ({ ms: drawnMs(each), beats: beatsOf(each) })));
  const rounds = step.do === 'if' ? 1 : roundsOf(step.times);
  const round = { ms: drawnMs(step) / rounds, beats: once };
  return inARow(
    Array.from({ length: Math.min(rounds, Math.ceil(MOST_BEATS / (once.length || 1))) }, () => round),
  );
}

/** A value is drawn as a zero, which is the longest digit. */
function blinksOf(step: Step & { do: 'blinks' }): Beat[] {
  const { flashMs, pauseMs, toneHz } = step;
  const flash = { ms: 2 * flashMs, beats: [{ ...lookOf(step), toneHz, startMs: 0, endMs: flashMs }] };
  const digits = step.text.replace(VALUE, '0').match(/\d/g) ?? [];
  return inARow(
    digits.flatMap((digit) => [
      ...Array.from({ length: Number(digit) || 10 }, () => flash),
      { ms: pauseMs - flashMs, beats: [] },
    ]),
  );
}

const lookOf = ({ lamps, color }: Pick<Beat, 'lamps' | 'color'>): Pick<Beat, 'lamps' | 'color'> => ({
  lamps,
  color,
});

function inARow(stretches: readonly { ms: number; beats: Beat[] }[]): Beat[] {
  let end = 0;
  return stretches
    .flatMap(({ ms, beats }) => {
      const start = end;
      end += ms;
      return beats.map((beat) => ({ ...beat, startMs: start + beat.startMs, endMs: start + beat.endMs }));
    })
    .slice(0, MOST_BEATS);
}
