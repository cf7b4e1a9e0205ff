/** What the rules ask of a winner, for a box whose answer is not the same each time. */
import { valueAt } from '../../base/path';
import { allOf } from '../../base/wording';
import { conditionOf, counterSetBy, kindOfStep, verdictOf } from '../../catalog/steps/list';
import { titleOfCue } from '../../design/box/cue-list';
import type { Design } from '../../design/schema/design';
import { stageIndexOf } from '../../design/schema/ids';
import type { Step } from '../../model/cues/step';
import type { Deciders, DecidingStep } from './deciders';
import { titleOfStage } from './describe-route';

const LIMITS = { equals: '', atLeast: 'at least ', atMost: 'at most ' };

export const describeDraws = (design: Design, { steps }: Deciders): string[] =>
  steps.flatMap(({ step, cue }) => {
    const [from, to] = kindOfStep(step).draws?.(step) ?? [];
    return from === undefined
      ? []
      : `${titleOfCue(design, cue)} draws ${counterSetBy(step)} from ${from} to ${to}`;
  });

function describeCondition(step: Step, holds: boolean): string[] {
  const { key, value } = conditionOf(step) ?? {};
  if (value === undefined) return [];
  const is = holds ? 'is' : 'is not';
  const limits = Object.entries(LIMITS).flatMap(([field, words]) => {
    const limit = valueAt(step, [field]) as number | string | undefined;
    return limit === undefined ? [] : `${words}${limit}`;
  });
  return [key === undefined ? `${value} ${is} ${allOf(limits)}` : `${key} ${is} on`];
}

const conditionsOf = (design: Design, { path, cue }: DecidingStep): string[] =>
  path.flatMap((field, at) =>
    at > cue.path.length && typeof field === 'string'
      ? describeCondition(valueAt(design, path.slice(0, at)) as Step, field === 'steps')
      : [],
  );

/** A sentence for each step that wins a stage or leads to another, on a condition. */
export const describeGoals = (design: Design, { steps }: Deciders): string[] =>
  steps.flatMap((placed) => {
    const verdict = verdictOf(placed.step);
    const conditions = conditionsOf(design, placed);
    const next = typeof verdict === 'object' ? stageIndexOf(design, verdict.goTo) : undefined;
    if (conditions.length === 0 || (verdict !== 'win' && next === undefined)) return [];
    const place =
      next !== undefined && next < design.stages.length ? titleOfStage(design, next) : 'the reward';
    const deed = verdict === 'win' ? 'wins the stage' : `leads to ${place}`;
    return `If ${allOf(conditions)}, ${titleOfCue(design, placed.cue)} ${deed}.`;
  });
