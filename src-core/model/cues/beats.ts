/** A step laid out in time, to be drawn. It is the engine that plays it. */
import type { Step } from './step';

/** Finer than a picture can show. */
export const MOST_BEATS = 300;

/** A stretch in which the same lamps and tone are on, timed from the start of its step. */
export interface Beat {
  startMs: number;
  endMs: number;
  lamps: string[];
  color?: string;
  toneHz?: number;
}

/** With the step's own lamps and tone. */
export const beatOf = ({ lamps = [], color, toneHz }: Step, span: Pick<Beat, 'startMs' | 'endMs'>): Beat => ({
  lamps,
  color,
  toneHz,
  ...span,
});

export function inARow(stretches: readonly { ms: number; beats: Beat[] }[]): Beat[] {
  let end = 0;
  return stretches
    .flatMap(({ ms, beats }) => {
      const start = end;
      end += ms;
      return beats.map((beat) => ({ ...beat, startMs: start + beat.startMs, endMs: start + beat.endMs }));
    })
    .slice(0, MOST_BEATS);
}
