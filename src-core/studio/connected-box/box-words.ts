/** A box speaks in codes. These are the owner's words for them. */
import { valueAt } from '../../base/path';
import { type Design, designShape } from '../../design/schema/design';
import { resolveVariant, shapeAt } from '../../design/schema/shape';
import type { Phase } from '../../model/engine/protocol';
import type { Progress } from '../../run/link/status';

const PHASE_WORDS: Record<Phase, string> = {
  powerOn: 'Starting up',
  waiting: 'Waiting for a finder',
  choosing: 'Waiting for a stage to be chosen',
  intro: 'Beginning',
  notReady: 'Waiting to be put back',
  playing: 'Playing',
  failed: 'Failed',
  won: 'Solved',
  reward: 'Giving the reward',
  asleep: 'Asleep',
  damaged: 'Its program is damaged',
  lockedOut: 'Locked out',
  owner: 'The owner is in',
  lowBattery: 'Saying that its battery is low',
  owed: 'Waiting for a winner to press a key',
  reminding: 'Ready to show the prize again',
  testing: 'In the wiring test',
};
const STAGE_PHASES: Phase[] = ['intro', 'notReady', 'playing', 'failed', 'won'];

/** `index` counts from 0. */
export function stageTitle(design: Design | undefined, index: number): string {
  const stage = design?.stages[index];
  const shape = stage && shapeAt(designShape, design, ['stages', index]);
  return shape ? `${index + 1}. ${stage.name || resolveVariant(shape, stage).title}` : `Stage ${index + 1}`;
}

export function describeProgress({ phase, stage, level }: Progress, design: Design | undefined): string {
  if (!STAGE_PHASES.includes(phase)) return PHASE_WORDS[phase];
  const hasLevel = ['playing', 'failed'].includes(phase) && valueAt(design, ['stages', stage, 'levels']);
  return `${PHASE_WORDS[phase]}: stage ${stage + 1}${hasLevel ? `, level ${level + 1}` : ''}`;
}
