/** The owner's way through the checks. Each function gives the next state, and changes nothing. */
import type { Design } from '../../design/schema';
import { type Check, checksOf } from './checks';

export type Answer =
  /** `backwards` is a button that is on until it is pressed. */
  | { saw: 'it' | 'nothing' | 'backwards' | 'skipped' }
  /** The key that the box reported, or the part that worked, in place of the right one. */
  | { saw: 'another'; check: Check };

export interface Walk {
  checks: Check[];
  /** One for each check that is done, in their order. */
  answers: Answer[];
  /** The keys that have moved once during this check. */
  moved: string[];
}

export const beginWalk = (design: Design): Walk => ({ checks: checksOf(design), answers: [], moved: [] });

/** Absent once all are done. */
export const currentCheck = ({ checks, answers }: Walk): Check | undefined => checks[answers.length];

const withAnswers = (walk: Walk, answers: Answer[]): Walk => ({ ...walk, answers, moved: [] });

export const answer = (walk: Walk, given: Answer): Walk =>
  currentCheck(walk) ? withAnswers(walk, [...walk.answers, given]) : walk;

export const goBack = (walk: Walk): Walk => withAnswers(walk, walk.answers.slice(0, -1));

/** Skips this check, and those of the same part that follow it. */
export function skipPart(walk: Walk): Walk {
  const check = currentCheck(walk);
  const next = answer(walk, { saw: 'skipped' });
  return check && currentCheck(next)?.end.part === check.end.part ? skipPart(next) : next;
}

/** A key counts once it has gone there and back, so that putting one back is never taken for the next. */
export function takeKey(walk: Walk, name: string, isOn: boolean): Walk {
  const asked = currentCheck(walk);
  const check = walk.checks.find(({ role, end }) => role === 'key' && end.name === name);
  if (asked?.role !== 'key' || !check) return walk;
  if (!walk.moved.includes(name)) return { ...walk, moved: [...walk.moved, name] };
  if (check !== asked) return answer(walk, { saw: 'another', check });
  return answer(walk, { saw: check.isButton && isOn ? 'backwards' : 'it' });
}

export const skipRest = (walk: Walk): Walk =>
  withAnswers(
    walk,
    walk.checks.map((_, index) => walk.answers[index] ?? { saw: 'skipped' }),
  );
