import type { Rule } from '../../model/cues/rule';
import { type Step, stepsIn } from '../../model/cues/step';
import { conditionOf } from '../steps/list';

/** Those that some steps ask about. */
export const keysAskedIn = (steps: readonly Step[]): string[] =>
  stepsIn(steps, []).flatMap(({ step }) => conditionOf(step)?.key ?? []);

/** Those that set some rules off, and then those that their steps ask about. Each comes once. */
export const keysOfRules = (rules: readonly Rule[] = []): string[] => [
  ...new Set([
    ...rules.flatMap(({ keys = [] }) => keys),
    ...rules.flatMap(({ steps }) => keysAskedIn(steps)),
  ]),
];
