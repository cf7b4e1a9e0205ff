import type { Path } from '../../base/path';
import type { Stage } from '../../catalog/puzzles/list';
import { type IfStep, prizeOf, type Step } from '../../catalog/steps/list';
import type { Design } from '../schema/design';

export interface Cue {
  name: string;
  path: Path;
  steps: Step[];
  /** Absent for a cue of the box itself. */
  stage?: Stage;
}

export function cuesOf(design: Design): Cue[] {
  const named = (cues: Record<string, Step[]>, path: Path, stage?: Stage): Cue[] =>
    Object.entries(cues).map(([name, steps]) => ({ name, steps, path: [...path, 'cues', name], stage }));
  return [
    ...named(design.cues, []),
    ...named(design.lockOut?.cues ?? {}, ['lockOut']),
    ...named(design.owner?.cues ?? {}, ['owner']),
    ...design.stages.flatMap((stage, index) => named(stage.cues, ['stages', index], stage)),
  ];
}

/** With those inside other steps. */
export function stepsIn(steps: readonly Step[], path: Path): { step: Step; path: Path }[] {
  return steps.flatMap((step, index) => [
    { step, path: [...path, index] },
    ...('steps' in step ? stepsIn(step.steps, [...path, index, 'steps']) : []),
  ]);
}

export interface PlacedStep {
  step: Step;
  cue: Cue;
  path: Path;
  /** The `if` steps that it lies in. */
  conditions: IfStep[];
}

/** Every step of every cue. */
export function placedStepsOf(design: Design): PlacedStep[] {
  const place = (steps: Step[], cue: Cue, within: Path, conditions: IfStep[]): PlacedStep[] =>
    steps.flatMap((step, index) => {
      const path = [...within, index];
      const inner = step.do === 'if' ? [...conditions, step] : conditions;
      return [
        { step, cue, path, conditions },
        ...('steps' in step ? place(step.steps, cue, [...path, 'steps'], inner) : []),
      ];
    });
  return cuesOf(design).flatMap((cue) => place(cue.steps, cue, cue.path, []));
}

/** Of a design `asShown`. */
export const repeatedStepsOf = (design: Design): PlacedStep[] =>
  placedStepsOf(design).filter(({ step }) => prizeOf(step)?.isRepeated);
