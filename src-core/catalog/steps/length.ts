import { sum } from '../../base/sum';
import { morseMs } from '../../model/text/morse';
import { FIRST_VALUE, scrollingMs } from '../../model/text/text';
import { encodeBlinks } from './blinks/encode';
import { prizeOf, type Step } from './list';

/** How long a cue lasts when no key is touched: `Infinity` if it loops for ever or waits for one. */
export function cueMs(steps: readonly Step[]): number {
  return sum(steps.map(stepMs));
}

/** A winner's text stays until it has been read. Only the steps of a design `asShown` know that they are one. */
function shownMs(step: Step & { do: 'show' }): number {
  const { scrollSteps = 0, leastScrollMs = 0, readMs = 0 } = prizeOf(step) ?? {};
  const scrollMs = Math.max(step.scrollMs, leastScrollMs);
  const passMs = scrollingMs(step.text ?? '', scrollMs);
  const readingMs = scrollSteps > 0 ? Math.min(passMs, scrollSteps * scrollMs + readMs) : readMs;
  return Math.max(readingMs, step.ms ?? (step.text && !step.until ? passMs : Infinity));
}

export function stepMs(step: Step): number {
  switch (step.do) {
    case 'show':
      return shownMs(step) + step.gapMs;
    case 'wait':
      return step.ms ?? Infinity;
    case 'tune':
      return sum(step.notes.map((note) => note.ms + step.gapMs));
    case 'morse':
      return morseMs(step);
    case 'blinks':
      return sum(
        [...encodeBlinks(step.text)]
          .filter((sign) => sign >= '0' && (sign <= '9' || sign.charCodeAt(0) >= FIRST_VALUE))
          .map((digit) => (2 * (Number(digit) || 10) - 1) * step.flashMs + step.pauseMs),
      );
    // As for a finder who has made no mistake.
    case 'if':
      return step.key === undefined && !step.atLeast ? cueMs(step.steps) : 0;
    case 'open':
      return 0;
    case 'repeat':
      return step.times === 'forever' ? Infinity : step.times * cueMs(step.steps);
  }
}
