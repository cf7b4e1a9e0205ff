/** A cue is tried out by the engine itself, as the power-on cue of a box with the same parts. */
import { type Path, valueAt } from '../../base/path';
import { buildImage } from '../../build/image/build-image';
import { lockOpenedBy } from '../../catalog/steps/list';
import { asShown } from '../../design/box/as-shown';
import { ANY_KEY, type Design, designSchema } from '../../design/schema/design';
import { type Step, stepsIn } from '../../model/cues/step';
import type { Program } from './program';

/** Long enough to see a lock move, where opening it is the last thing that a cue does. */
const LINGER_MS = 1500;
/** Smooth to the eye, without a new frame for every slice of the simulation. */
const PROGRESS_STEP_MS = 40;

export interface RehearsalProgress {
  ms: number;
  isOver: boolean;
}

export function rehearsalOf(design: Design, cue: Path): Program {
  const steps = valueAt(asShown(design), cue) as Step[];
  const opensLock = stepsIn(steps, []).some(({ step }) => lockOpenedBy(step) !== undefined);
  const { cues } = designSchema.parse({ format: design.format });
  const rehearsed: Design = {
    ...design,
    startKey: ANY_KEY,
    stages: [],
    owner: undefined,
    lockOut: undefined,
    stageOrder: 'inOrder',
    sleepAfterMs: 'never',
    cues: { ...cues, powerOn: opensLock ? [...steps, { do: 'wait', ms: LINGER_MS }] : steps },
  };
  return { design: rehearsed, image: buildImage(rehearsed), isRehearsal: true };
}

export const rehearsalProgress = (ms: number, phase: string | undefined): RehearsalProgress => ({
  ms: ms - (ms % PROGRESS_STEP_MS),
  isOver: phase !== 'powerOn',
});
