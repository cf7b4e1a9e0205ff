import { sum } from '../common/sum';
import { FIRST_VALUE, scrollingMs } from '../screen-text/text';
import { encodeBlinks } from './blinks';
import { morseMs } from './morse';
import type { Step } from './steps';

/** How long a cue lasts when no key is touched: `Infinity` if it loops for ever or waits for one. */
export function cueMs(steps: readonly Step[]): number {
  return sum(steps.map(stepMs));
}

export function stepMs(step: Step): number {
  switch (step.do) {
    case 'show':
      return (
        (step.ms ?? (step.text && !step.until ? scrollingMs(step.text, step.scrollMs) : Infinity)) +
        step.gapMs
      );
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
