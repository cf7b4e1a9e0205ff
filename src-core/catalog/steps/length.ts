import { sum } from '../../base/sum';
import type { Step } from '../../model/cues/step';
import { conditionOf, kindOfStep } from './list';

/** How long a cue lasts when no key is touched: `Infinity` if it loops for ever or waits for one. */
export function cueMs(steps: readonly Step[]): number {
  return sum(steps.map(stepMs));
}

export function stepMs(step: Step): number {
  const { steps, times = 1 } = step;
  if (!steps) return kindOfStep(step).ms?.(step) ?? 0;
  // As for a finder who has made no mistake.
  const { key, atLeast } = conditionOf(step) ?? {};
  if (key !== undefined || atLeast) return cueMs(step.else ?? []);
  return times === 'forever' ? Infinity : times * cueMs(steps);
}
