import type { Path } from '../../base/path';
import { quote } from '../../base/wording';
import { kindOfStage, type Stage } from '../../catalog/puzzles/list';
import { conditionOf } from '../../catalog/steps/list';
import type { Rule } from '../../model/cues/rule';
import type { Step, StepCondition } from '../../model/cues/step';
import type { CueTiming } from '../../model/kinds/puzzle-kind';
import { type Design, designShape } from '../schema/design';
import { shapeAt } from '../schema/shape';

export interface Cue {
  name: string;
  path: Path;
  steps: Step[];
  /** Absent for one that may go on for ever. */
  timing?: CueTiming;
  /** Absent for a cue of the box itself. */
  stage?: Stage;
  /** Where it is the steps of a rule. Its name is then "rule". */
  rule?: Rule;
}

const TIMINGS: Record<string, CueTiming> = {
  powerOn: 'onTheWay',
  lowBattery: 'onTheWay',
  intro: 'onTheWay',
  won: 'onTheWay',
  mistake: 'holdsGame',
  failed: 'untilSleep',
  reward: 'untilSleep',
  entered: 'untilSleep',
  taught: 'untilSleep',
};

/** With the steps of each rule. */
export function cuesOf(design: Design): Cue[] {
  const named = (cues: Record<string, Step[]>, path: Path, stage?: Stage): Cue[] =>
    Object.entries(cues).map(([name, steps]) => ({
      name,
      steps,
      path: [...path, 'cues', name],
      stage,
      timing: TIMINGS[name] ?? (stage && kindOfStage(stage).cueTimings?.[name]),
    }));
  const ofRules = (rules: Rule[] = [], path: Path, stage?: Stage): Cue[] =>
    rules.map((rule, index) => ({
      name: 'rule',
      steps: rule.steps,
      path: [...path, 'rules', index, 'steps'],
      stage,
      rule,
    }));
  return [
    ...named(design.cues, []),
    ...named(design.lockOut?.cues ?? {}, ['lockOut']),
    ...named(design.owner?.cues ?? {}, ['owner']),
    ...design.stages.flatMap((stage, index) => named(stage.cues, ['stages', index], stage)),
    ...ofRules(design.rules, []),
    ...design.stages.flatMap((stage, index) => ofRules(stage.rules, ['stages', index], stage)),
  ];
}

/** Such as `the "Intro" cue of stage 2`, or `rule 3 of the box`. */
export function titleOfCue(design: Design, { name, path, stage, rule }: Cue): string {
  const ofStage = stage && ` of stage ${Number(path[1]) + 1}`;
  if (rule) return `rule ${Number(path.at(-2)) + 1}${ofStage ?? ' of the box'}`;
  return `the ${quote(shapeAt(designShape, design, path)?.title ?? name)} cue${ofStage ?? ''}`;
}

export interface PlacedStep {
  step: Step;
  cue: Cue;
  path: Path;
  /** Those of the steps that it lies in. Under an `else`, one has neither its key nor its limits. */
  conditions: StepCondition[];
}

/** Every step of every cue. */
export function placedStepsOf(design: Design): PlacedStep[] {
  const place = (steps: Step[], cue: Cue, within: Path, conditions: StepCondition[]): PlacedStep[] =>
    steps.flatMap((step, index) => {
      const path = [...within, index];
      const condition = conditionOf(step);
      const opposite = condition && { value: condition.value };
      return [
        { step, cue, path, conditions },
        ...place(step.steps ?? [], cue, [...path, 'steps'], conditions.concat(condition ?? [])),
        ...place(step.else ?? [], cue, [...path, 'else'], conditions.concat(opposite ?? [])),
      ];
    });
  return cuesOf(design).flatMap((cue) => place(cue.steps, cue, cue.path, []));
}

/** Of a design `asShown`. */
export const repeatedStepsOf = (design: Design): PlacedStep[] =>
  placedStepsOf(design).filter(({ step }) => step.prize?.isRepeated);

/** Of a step that comes later in the design. It cannot if it lies within the other, or in the other's `else`. */
export function canFollow(later: PlacedStep, earlier: PlacedStep): boolean {
  const fork = earlier.path.findIndex((key, index) => key !== later.path[index]);
  return later.cue === earlier.cue && typeof earlier.path[fork] === 'number';
}
