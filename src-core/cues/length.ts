import { FIRST_VALUE, scrollingMs } from '../screen-text/text';
import { encodeBlinks } from './blinks';
import { morseMs } from './morse';
import type { Step } from './steps';

/** How long a cue lasts when no key is touched: `Infinity` if it loops for ever or waits for one. */
export function cueMs(steps: readonly Step[]): number {
  return steps.reduce((sum, step) => sum + stepMs(step), 0);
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
      return step.notes.reduce((sum, note) => sum + note.ms + step.gapMs, 0);
    case 'morse':
      return morseMs(step);
    case 'blinks':
      return [...encodeBlinks(step.text)]
        .filter((sign) => sign >= '0' && (sign <= '9' || sign.charCodeAt(0) >= FIRST_VALUE))
        .reduce((sum, digit) => sum + (2 * (Number(digit) || 10) - 1) * step.flashMs + step.pauseMs, 0);
    // As for a finder who has made no mistake.
    case 'if':
      return step.key === undefined && !step.atLeast ? cueMs(step.steps) : 0;
    case 'open':
      return 0;
    case 'repeat':
      return step.times === 'forever' ? Infinity : step.times * cueMs(step.steps);
  }
}
