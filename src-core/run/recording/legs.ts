/** How a game falls into the legs of a recording. */
import { stageIds } from '../../design/schema/ids';
import type { Design } from '../../design/schema/design';
import type { Leg } from '../../design/schema/recorded-win';
import type { Phase } from '../../model/engine/protocol';
import type { Bench } from '../simulator/bench';
import type { Probe } from '../simulator/probe';

/** Where a game stands. */
export interface Standpoint {
  during: Phase;
  stage?: string;
}

const OF_A_STAGE: Phase[] = ['notReady', 'intro', 'playing', 'won', 'failed'];
const PASSING: Phase[] = ['powerOn', 'lowBattery', 'intro', 'won'];

/** A phase that only plays its cue and goes on. It is in a recording only if something was done or drawn in it. */
export const isPassing = (phase: Phase): boolean => PASSING.includes(phase);

export function standpointOf(design: Design, { progress: { phase, stage } }: Probe): Standpoint {
  return { during: phase, stage: OF_A_STAGE.includes(phase) ? stageIds(design)[stage] : undefined };
}

export const isLegAt = (leg: Leg, { during, stage }: Standpoint): boolean =>
  leg.during === during && leg.stage === stage;

/** Tells of each new phase before the engine does anything in it. Returns what stops that. */
export function watchStandpoints(bench: Bench, probe: Probe, onNew: (at: Standpoint) => void): () => void {
  const listener = (): void =>
    bench.chip.after(0, () => probe.phaseListeners.has(listener) && onNew(standpointOf(bench.design, probe)));
  probe.phaseListeners.add(listener);
  return () => void probe.phaseListeners.delete(listener);
}
