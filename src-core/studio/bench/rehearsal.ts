/** A cue is tried out by the engine itself, as the power-on cue of a box with the same parts. */
import { type Path, valueAt } from '../../base/path';
import { buildImage } from '../../build/image/build-image';
import { kindOfStep, lockOpenedBy, verdictOf } from '../../catalog/steps/list';
import { asShown } from '../../design/box/as-shown';
import { ANY_KEY, type Design, designSchema } from '../../design/schema/design';
import { type Step, stepsIn } from '../../model/cues/step';
import type { Program } from './program';

/** Long enough to see a lock move or a lamp stay lit, where that is the last thing that a cue does. */
const LINGER_MS = 1500;
/** Smooth to the eye, without a new frame for every slice of the simulation. */
const PROGRESS_STEP_MS = 40;

export interface RehearsalProgress {
  ms: number;
  isOver: boolean;
}

/** No stage is being played, so a step that would end one ends the list that it is in. */
function upToVerdict(steps: readonly Step[]): Step[] {
  const end = steps.findIndex((step) => verdictOf(step));
  return steps
    .slice(0, end < 0 ? undefined : end)
    .map((step) =>
      step.steps
        ? { ...step, steps: upToVerdict(step.steps), else: step.else && upToVerdict(step.else) }
        : step,
    );
}

export function rehearsalOf(design: Design, cue: Path): Program {
  const steps = upToVerdict(valueAt(asShown(design), cue) as Step[]);
  const leavesMark = stepsIn(steps, []).some(
    ({ step }) => lockOpenedBy(step) !== undefined || kindOfStep(step).keepsLamps,
  );
  const { cues } = designSchema.parse({ format: design.format });
  const rehearsed: Design = {
    ...design,
    startKey: ANY_KEY,
    stages: [],
    rules: undefined,
    owner: undefined,
    lockOut: undefined,
    stageOrder: 'inOrder',
    sleepAfterMs: 'never',
    cues: { ...cues, powerOn: leavesMark ? [...steps, { do: 'wait', ms: LINGER_MS }] : steps },
  };
  return { design: rehearsed, image: buildImage(rehearsed), isRehearsal: true };
}

export const rehearsalProgress = (ms: number, phase: string | undefined): RehearsalProgress => ({
  ms: ms - (ms % PROGRESS_STEP_MS),
  isOver: phase !== 'powerOn',
});
