/** What a step that sets a counter makes of it, as far as that shows without playing. */
import { valueAt } from '../../../base/path';
import type { Step } from '../../../model/cues/step';

type Amount = number | string;

/** The ends of the range from which it draws at random, if it does. */
export function drawOf(step: Step): [from: Amount, to: Amount] | undefined {
  const [from, to] = ['randomFrom', 'randomTo'].map((field) => valueAt(step, [field]) as Amount | undefined);
  return from === undefined || to === undefined ? undefined : [from, to];
}

/** Whether the counter's number before it makes no difference. */
export const overwrites = (step: Step): boolean => (valueAt(step, ['to']) ?? drawOf(step)) !== undefined;
