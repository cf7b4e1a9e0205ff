/** The owner's way through the checks. Each function gives the next state, and changes nothing. */
import type { Design } from '../../design/schema/design';
import type { GpsReport } from '../../run/link/gps-report';
import { type Check, checksOf } from './checks';

export type Answer =
  /** `backwards` is a button that is on until it is pressed. */
  | { saw: 'it' | 'nothing' | 'backwards' | 'skipped'; gps?: GpsReport }
  /** The key that the box reported, or the part that worked, in place of the right one. */
  | { saw: 'another'; check: Check };

export interface Result {
  check: Check;
  answer: Answer;
}

export interface Walk {
  checks: Check[];
  /** By the index of the check. One that is still to be made has none. */
  answers: (Answer | undefined)[];
  /** The keys that have moved once during this check. */
  moved: string[];
}

function walkOver(checks: Check[], answerTo: (check: Check, index: number) => Answer | undefined): Walk {
  return { checks, answers: checks.map(answerTo), moved: [] };
}

export const beginWalk = (design: Design): Walk => walkOver(checksOf(design), () => undefined);

/** It is -1 once all are done. */
export const currentIndex = ({ answers }: Walk): number => answers.indexOf(undefined);

export const currentCheck = (walk: Walk): Check | undefined => walk.checks[currentIndex(walk)];

/** Of the checks that were made, and not skipped. */
export const resultsOf = ({ checks, answers }: Walk): Result[] =>
  checks.flatMap((check, index) => {
    const given = answers[index];
    return given && given.saw !== 'skipped' ? { check, answer: given } : [];
  });

const withAnswerAt = (walk: Walk, at: number, given: Answer | undefined): Walk =>
  walkOver(walk.checks, (_, index) => (index === at ? given : walk.answers[index]));

export const answer = (walk: Walk, given: Answer): Walk => withAnswerAt(walk, currentIndex(walk), given);

export const goBack = (walk: Walk): Walk => withAnswerAt(walk, currentIndex(walk) - 1, undefined);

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

/** The results that still hold for a design that may have been edited. All its other checks are to be made. */
export function carryOver(walk: Walk, design: Design): Walk {
  const checks = checksOf(design);
  const oldParts = new Set(walk.checks.map(({ end }) => end.part));
  // A name that has gone and a new one, on the same pins, are one part that was renamed.
  const isSamePart = (old: string, now: string): boolean =>
    old === now || (!Object.hasOwn(design.parts, old) && !oldParts.has(now));
  const successorOf = (old: Check): Check | undefined =>
    checks.find(
      (now) =>
        now.wiring === old.wiring &&
        isSamePart(old.end.part, now.end.part) &&
        now.role === old.role &&
        now.label.slice(now.end.part.length) === old.label.slice(old.end.part.length),
    );
  const carried = (given: Answer): Answer | undefined => {
    if (given.saw !== 'another') return given;
    const check = successorOf(given.check);
    return check && { saw: 'another', check };
  };
  const kept = new Map(resultsOf(walk).map((old) => [successorOf(old.check), carried(old.answer)]));
  return walkOver(checks, (check) => kept.get(check));
}
