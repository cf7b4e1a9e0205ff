import type { Mark } from '../../model/text/morse-marks';

const KNOCK_MS = 40;
const ROUNDED_TO_MS = 10;

/** When each knock of a rhythm sounds. */
export function knocksOf(gapsMs: readonly number[]): Mark[] {
  let startMs = 0;
  return gapsMs.length === 0
    ? []
    : [0, ...gapsMs].map((gapMs) => ({ startMs: (startMs += gapMs), endMs: startMs + KNOCK_MS }));
}

/** The times between taps, none shorter than a box can hear. */
export const gapsBetween = (tapsMs: readonly number[], shortestMs: number): number[] =>
  tapsMs
    .slice(1)
    .map((ms, index) =>
      Math.max(shortestMs, ROUNDED_TO_MS * Math.round((ms - (tapsMs[index] ?? 0)) / ROUNDED_TO_MS)),
    );
