/** Where something else shows on a puzzle's own lamps or in its tones. A person tells the two apart; a simulated eye cannot. */
import { stepsIn } from '../../../design/box/cue-list';
import type { Parts } from '../../../model/box/pieces';
import type { Finder } from '../../../run/finder/finder';
import type { Probe } from '../../../run/simulator/probe';
import { humOf } from '../../parts/roles';
import type { Stage } from '../list';
import type { Signal } from './signals';

/** Tones closer than this share are heard as one. */
const PITCH_TOLERANCE = 0.02;

/** No tone is silence. */
export const soundsLike = (hz = 0, otherHz = 0): boolean =>
  Math.abs(hz - otherHz) <= PITCH_TOLERANCE * otherHz;

function signalsOf(stage: Stage): Omit<Signal, 'key'>[] {
  if (stage.puzzle === 'lightsOut') return stage.cells.map(({ lamp }) => ({ lamp, color: stage.color }));
  return stage.puzzle === 'memory' ? stage.signals : stage.puzzle === 'reaction' ? stage.targets : [];
}

export function isCoveredByBackground(stage: Stage, parts: Parts): boolean {
  const steps = stepsIn(stage.cues.background, []).map(({ step }) => step);
  const lamps = steps.flatMap((step) => ('lamps' in step ? step.lamps : []));
  const tones = steps
    .flatMap<object>((step) => (step.do === 'tune' ? step.notes : step))
    .flatMap((sound) => ('toneHz' in sound ? Number(sound.toneHz) : []))
    .concat(lamps.flatMap((lamp) => humOf(parts, lamp) ?? []));
  const signals = signalsOf(stage);
  const hasOwnLamp = (lamp?: string): boolean =>
    lamp !== undefined && signals.filter((other) => other.lamp === lamp).length === 1;
  return signals.some(
    ({ lamp, toneHz }) =>
      lamps.includes(lamp ?? '') || (!hasOwnLamp(lamp) && tones.some((hz) => soundsLike(hz, toneHz))),
  );
}

/** One that the background keeps lit without a break, just as the puzzle would light it. */
export function drownedLampOf(stage: Stage): string | undefined {
  const { background } = stage.cues;
  return signalsOf(stage).find(
    ({ lamp = '', color, toneHz }) =>
      toneHz === undefined &&
      background.length > 0 &&
      background.every(
        (step) => step.do === 'show' && step.gapMs === 0 && step.lamps.includes(lamp) && step.color === color,
      ),
  )?.lamp;
}

/** The finder's probe, only where the pins alone do not tell what the puzzle shows. */
export function probeIfCovered(stage: Stage, { bench, probe }: Finder): Probe | undefined {
  const isProgressLamp = ({ lamp }: Pick<Signal, 'lamp'>): boolean =>
    lamp !== undefined && bench.design.stages.some((other) => other !== stage && other.progressLamp === lamp);
  return isCoveredByBackground(stage, bench.design.parts) || signalsOf(stage).some(isProgressLamp)
    ? probe
    : undefined;
}
