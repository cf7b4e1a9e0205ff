import { sum } from '../../../base/sum';
import type { Level, MemoryStage } from './schema';

export function levelCount({ levels, rule }: MemoryStage): number {
  if (!rule) return levels.length;
  return rule.rounds === 'forever' ? Infinity : rule.rounds;
}

/** From the table or by the rule. `index` counts from 0. */
export function levelAt({ levels, rule }: MemoryStage, index: number): Level {
  if (!rule) return levels[index] as Level;
  return {
    length: rule.firstLength + rule.lengthStep * index,
    showMs: Math.max(rule.leastShowMs, rule.showMs - rule.showStepMs * index),
    gapMs: Math.max(rule.leastGapMs, rule.gapMs - rule.gapStepMs * index),
  };
}

/** Up to `most` of them, since a rule can be endless. */
export const levelsOf = (stage: MemoryStage, most = Infinity): Level[] =>
  Array.from({ length: Math.min(levelCount(stage), most) }, (_, index) => levelAt(stage, index));

/** The time that the box takes to show every level. An endless game is played only as far as time allows. */
export function showingMs(stage: MemoryStage): number {
  if (levelCount(stage) === Infinity) return 0;
  return sum(levelsOf(stage).map(({ length, showMs, gapMs }) => length * (showMs + gapMs)));
}
