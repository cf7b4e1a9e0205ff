import { sum } from '../../../base/sum';
import { counted } from '../../../base/wording';
import { type Odds, triesFor } from '../../../model/playing/odds';
import { judgedSearch, QUICK_PRESS_MS, type Search } from '../../../model/playing/search';
import { levelAt, levelCount } from './levels';
import type { MemoryStage } from './schema';

/** For someone who does not watch. Unless each level is fresh, only what it adds to the last must be guessed. */
export function oddsOfMemory(stage: MemoryStage, score = Infinity): Odds {
  const rounds = Math.min(score, levelCount(stage));
  if (rounds === Infinity) return { digits: Infinity, basis: 'it has no end' };
  const lengths = Array.from({ length: rounds }, (_, index) => levelAt(stage, index).length);
  const guessed = stage.sequence === 'fresh' ? lengths : [Math.max(...lengths)];
  const choices = stage.signals.length;
  const laterChoices = stage.allowsRepeats || stage.sequence === 'fixed' ? choices : choices - 1;
  const presses = sum(guessed);
  return {
    digits: guessed.length * Math.log10(choices) + (presses - guessed.length) * Math.log10(laterChoices),
    basis: `${counted(presses, 'signal')} out of ${choices}`,
  };
}

/** Most tries end in the first level. */
export function searchOfMemory(stage: MemoryStage, score = Infinity): Search | undefined {
  if (Math.min(score, levelCount(stage)) === Infinity) return undefined;
  const { length, showMs, gapMs } = levelAt(stage, 0);
  return judgedSearch(triesFor(oddsOfMemory(stage, score)), length * (showMs + gapMs + QUICK_PRESS_MS));
}
