/** How many rules a box may have to play side by side. Each takes a cue player's worth of RAM. */
import { kindOfStep, takesTime } from '../../catalog/steps/list';
import type { Rule } from '../../model/cues/rule';
import { stepsIn } from '../../model/cues/step';
import type { Design } from '../schema/design';

/** One that only shows things can be hurried to its end. One with a pause or a repeat cannot. */
export const RULE_LENGTHS = ['noTime', 'whileItShows', 'long'] as const;

export const MOST_PLAYING = 6;
/** For the newest answers to keys, and for a rule that is set off again during its pause. */
export const MOST_PASSING = 3;

export function lengthOfRule({ steps }: Rule): (typeof RULE_LENGTHS)[number] {
  const all = stepsIn(steps, []).map(({ step }) => step);
  if (all.some((step) => kindOfStep(step).isPause || step.times !== undefined)) return 'long';
  return all.some((step) => takesTime(step)) ? 'whileItShows' : 'noTime';
}

/**
 * The rules that hold together: those of the box alone, and with those of each stage. Side by side, the runs of a
 * stage that was left wait for the finder, so those of the stages before it count too.
 */
export const ruleSetsOf = ({ rules = [], stages, stageOrder }: Design): Rule[][] => [
  rules,
  ...stages.map((_, index) => [
    ...rules,
    ...stages.slice(stageOrder === 'sideBySide' ? 0 : index, index + 1).flatMap((stage) => stage.rules ?? []),
  ]),
];

const isAnswer = (rule: Rule): boolean => rule.keys !== undefined && lengthOfRule(rule) === 'whileItShows';

/** Those that take time, and that no other rule can cut short. */
export const lastingRulesOf = (rules: Rule[]): Rule[] =>
  rules.filter((rule) => lengthOfRule(rule) !== 'noTime' && !isAnswer(rule));

function playingAtOnce(rules: Rule[]): number {
  const lasting = lastingRulesOf(rules);
  const canOverlap = lasting.some(
    (rule) => lengthOfRule(rule) === 'long' && !['start', 'every'].includes(rule.when),
  );
  return lasting.length + (canOverlap ? MOST_PASSING : Math.min(MOST_PASSING, rules.filter(isAnswer).length));
}

/** With one for the rules that take no time. */
export const runsNeededBy = (design: Design): number =>
  1 + Math.min(MOST_PLAYING, Math.max(...ruleSetsOf(design).map(playingAtOnce)));
