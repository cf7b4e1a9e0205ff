import type { Path } from '../../base/path';
import { kindOfStage, type Stage } from '../../catalog/puzzles/list';
import { conditionOf } from '../../catalog/steps/list';
import type { Step, StepCondition } from '../../model/cues/step';
import type { CueTiming } from '../../model/kinds/puzzle-kind';
import type { Design } from '../schema/design';

export interface Cue {
  name: string;
  path: Path;
  steps: Step[];
  /** Absent for one that may go on for ever. */
  timing?: CueTiming;
  /** Absent for a cue of the box itself. */
  stage?: Stage;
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

export function cuesOf(design: Design): Cue[] {
  const named = (cues: Record<string, Step[]>, path: Path, stage?: Stage): Cue[] =>
    Object.entries(cues).map(([name, steps]) => ({
      name,
      steps,
      path: [...path, 'cues', name],
      stage,
      timing: TIMINGS[name] ?? (stage && kindOfStage(stage).cueTimings?.[name]),
    }));
  return [
    ...named(design.cues, []),
    ...named(design.lockOut?.cues ?? {}, ['lockOut']),
    ...named(design.owner?.cues ?? {}, ['owner']),
    ...design.stages.flatMap((stage, index) => named(stage.cues, ['stages', index], stage)),
  ];
}

export interface PlacedStep {
  step: Step;
  cue: Cue;
  path: Path;
  /** Those of the steps that it lies in. */
  conditions: StepCondition[];
}

/** Every step of every cue. */
export function placedStepsOf(design: Design): PlacedStep[] {
  const place = (steps: Step[], cue: Cue, within: Path, conditions: StepCondition[]): PlacedStep[] =>
    steps.flatMap((step, index) => {
      const path = [...within, index];
      const inner = conditions.concat(conditionOf(step) ?? []);
      return [{ step, cue, path, conditions }, ...place(step.steps ?? [], cue, [...path, 'steps'], inner)];
    });
  return cuesOf(design).flatMap((cue) => place(cue.steps, cue, cue.path, []));
}

/** Of a design `asShown`. */
export const repeatedStepsOf = (design: Design): PlacedStep[] =>
  placedStepsOf(design).filter(({ step }) => step.prize?.isRepeated);
