/** The answers to lights-out that the studio shows the owner. */
import { solutionFor, sizesOf } from './panels';
import type { LightsOutStage } from './schema';

/** For each size that the stage is played in. None unless its start is fixed. */
export function fixedSolutions(stage: LightsOutStage): { size: number; keys: string[] }[] {
  if (stage.start !== 'fixed' || stage.layout === 'boards') return [];
  return [...new Set(sizesOf(stage))].flatMap((size) => {
    const keys = solutionFor(stage, size, stage.startLit);
    return keys?.length ? { size, keys } : [];
  });
}
