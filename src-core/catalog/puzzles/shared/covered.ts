/** Where something else shows on a puzzle's own lamps or in its tones. A person tells the two apart; a simulated eye cannot. */
import type { Parts } from '../../../model/box/parts';
import { stepsIn } from '../../../model/cues/step';
import type { AnyStage } from '../../../model/playing/bench';
import type { PuzzleFinder, PuzzleProbe } from '../../../model/playing/finder';
import type { ShownSignal } from '../../../model/playing/solving';
import { humOf } from '../../parts/roles';
import { kindOfStep, writtenOf } from '../../steps/list';

/** Tones closer than this share are heard as one. */
const PITCH_TOLERANCE = 0.02;

/** No tone is silence. */
export const soundsLike = (hz = 0, otherHz = 0): boolean =>
  Math.abs(hz - otherHz) <= PITCH_TOLERANCE * otherHz;

export function isCoveredByBackground(stage: AnyStage, signals: ShownSignal[], parts: Parts): boolean {
  const steps = stepsIn(stage.cues.background, []).map(({ step }) => step);
  const lamps = steps.flatMap((step) => step.lamps ?? []);
  const tones = steps
    .flatMap((step) => kindOfStep(step).tonesHz?.(step) ?? step.toneHz ?? [])
    .concat(lamps.flatMap((lamp) => humOf(parts, lamp) ?? []));
  const hasOwnLamp = (lamp?: string): boolean =>
    lamp !== undefined && signals.filter((other) => other.lamp === lamp).length === 1;
  return signals.some(
    ({ lamp, toneHz }) =>
      lamps.includes(lamp ?? '') || (!hasOwnLamp(lamp) && tones.some((hz) => soundsLike(hz, toneHz))),
  );
}

/** One that the background keeps lit without a break, just as the puzzle would light it. */
export function drownedLampOf(stage: AnyStage, signals: ShownSignal[]): string | undefined {
  const { background } = stage.cues;
  return signals.find(
    ({ lamp = '', color, toneHz }) =>
      toneHz === undefined &&
      background.length > 0 &&
      background.every(
        (step) => writtenOf(step) && step.gapMs === 0 && step.lamps?.includes(lamp) && step.color === color,
      ),
  )?.lamp;
}

/** The finder's probe, only where the pins alone do not tell what the puzzle shows. */
export function probeIfCovered(
  stage: AnyStage,
  signals: ShownSignal[],
  { bench, probe }: PuzzleFinder,
): PuzzleProbe | undefined {
  const isProgressLamp = ({ lamp }: ShownSignal): boolean =>
    lamp !== undefined && bench.design.stages.some((other) => other !== stage && other.progressLamp === lamp);
  return isCoveredByBackground(stage, signals, bench.design.parts) || signals.some(isProgressLamp)
    ? probe
    : undefined;
}
