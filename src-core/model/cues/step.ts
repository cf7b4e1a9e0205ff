import type { Path } from '../../base/path';

/** In steps and not in time, since the speed of scrolling can be tuned on a running box. */
export interface ReadingTime {
  /** Until its end has come onto the screen. 0 if it fits. */
  scrollSteps: number;
  leastScrollMs: number;
  /** For what is on the screen then. */
  readMs: number;
  /** The same, where the step plays alone and not as one flash of many. */
  readAgainMs: number;
}

/** What a step gives a winner. */
export interface Prize extends ReadingTime {
  /** A reset must not take it from the winner. */
  isOwed: boolean;
  /** With this one, its cue has given all that it owes. */
  isLast: boolean;
  /** A press after the game gives it again. */
  isRepeated: boolean;
}

/** A step of a cue, of any kind. These fields mean the same in every kind that has them. */
export interface Step {
  do: string;
  lamps?: string[];
  color?: string;
  toneHz?: number;
  text?: string;
  ms?: number;
  /** Dark and silent afterwards. */
  gapMs?: number;
  /** What a finder can end it with. */
  until?: 'press' | 'change';
  /** Those that it holds, and how often it plays them, if not once. */
  steps?: Step[];
  times?: number | 'forever';
  /** Those that it plays where its condition is not met. */
  else?: Step[];
  /** No design file has this field: `withPrizes` adds it. */
  prize?: Prize;
}

/** On which some steps play: a key that is on, or else a value within limits. Limits that are no fixed number are left out. */
export interface StepCondition {
  key?: string;
  value: string;
  atLeast?: number;
  atMost?: number;
}

/** How a step ends the stage that is being played. `goTo` is the id of a stage, `TO_THE_REWARD` or `TO_START_OVER`. */
export type Verdict = 'win' | 'fail' | { goTo: string };

/** In place of the id of a stage, unless one has this id. */
export const TO_THE_REWARD = 'reward';
/** The same. It ends the game with no win, also where a failed stage would start again. */
export const TO_START_OVER = 'startOver';

/** The fields in which a step can hold others. */
export const INNER_FIELDS = ['steps', 'else'] as const;

/** With those inside other steps. */
export function stepsIn(steps: readonly Step[], path: Path): { step: Step; path: Path }[] {
  return steps.flatMap((step, index) => [
    { step, path: [...path, index] },
    ...INNER_FIELDS.flatMap((field) => stepsIn(step[field] ?? [], [...path, index, field])),
  ]);
}

/** A copy of a step that holds others, with each of those replaced. */
export const withInnerSteps = (step: Step, replace: (inner: Step) => Step): Step => ({
  ...step,
  steps: step.steps?.map(replace),
  ...(step.else && { else: step.else.map(replace) }),
});
