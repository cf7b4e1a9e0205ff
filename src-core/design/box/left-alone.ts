/** A box that sleeps drops its game then. One that never sleeps must do so too, or the next finder inherits it. */
import { conditionOf } from '../../catalog/steps/list';
import type { Design } from '../schema/design';
import { placedStepsOf } from './cue-list';
import { ringOf } from './ring';

const MINUTE_MS = 60_000;
const USUAL_MS = 10 * MINUTE_MS;
/** To read a hint that has come with time. */
const HINT_MS = 5 * MINUTE_MS;

/** How long after the last touch a box that never sleeps takes its finder to have gone. */
export function dropGameAfterMs(design: Design): number | 'never' {
  const { sleepAfterMs, stages } = design;
  const hasNothingToDrop = stages.length === 0 && !design.rules?.length;
  // One board of a ring cannot start afresh without the others.
  if (sleepAfterMs !== 'never' || hasNothingToDrop || ringOf(design)) return 'never';
  const timeLimits = [design, ...stages].map(({ timeLimit }) => timeLimit?.ms ?? 0);
  const hints = placedStepsOf(design).map(({ step, cue: { rule } }) => {
    if (rule?.when === 'every' && Number(rule.ms) > USUAL_MS - HINT_MS) return Number(rule.ms) + HINT_MS;
    const { value, atLeast = 0 } = conditionOf(step) ?? {};
    return value === 'minutes' ? atLeast * MINUTE_MS + HINT_MS : 0;
  });
  return Math.max(USUAL_MS, ...timeLimits, ...hints);
}
