/** The engine stores no sequence, only the seed of its random numbers, so they are drawn again here. */
import { numberAt } from '../../../base/bytes';
import { randomNumbersFrom, type RandomBelow } from '../../../base/random-numbers';
import type { Answer, GameInPlay } from '../../../model/solving/answer';
import { levelAt, levelCount } from './levels';
import type { MemoryStage } from './schema';

const MODULE = 'puzzles/memory';
/** `Turn` in puzzles/memory.cpp. */
const TURNS = ['flash', 'gap', 'answer', 'right', 'wrong', 'betweenLevels'] as const;

export const isFindersTurn = (variable: GameInPlay['variable']): boolean =>
  TURNS[numberAt(variable('turn', MODULE), 0, 1)] === 'answer';

export function answerToMemory(stage: MemoryStage, { level, variable }: GameInPlay): Answer | undefined {
  const read = (name: string, bytes: number): number => numberAt(variable(name, MODULE), 0, bytes);
  const turn = TURNS[read('turn', 1)];
  if (turn === 'wrong' || level >= levelCount(stage)) return undefined;
  if (turn === 'right' || turn === 'betweenLevels') return { how: 'Right.', steps: [] };
  const keys = sequenceOf(stage, randomNumbersFrom(read('sequence', 4)), levelAt(stage, level).length);
  return turn === 'answer'
    ? { how: 'Press in this order:', steps: keys.slice(read('position', 2)) }
    : { how: 'Wait for your turn, then press:', steps: keys };
}

function sequenceOf(stage: MemoryStage, randomBelow: RandomBelow, length: number): string[] {
  const { signals, fixedKeys } = stage;
  let signal = 0;
  return Array.from({ length }, (_, position) => {
    if (stage.sequence === 'fixed') return fixedKeys[position % fixedKeys.length] ?? '';
    const isFree = stage.allowsRepeats || position === 0;
    signal = isFree
      ? randomBelow(signals.length)
      : (signal + 1 + randomBelow(signals.length - 1)) % signals.length;
    return signals[signal]?.key ?? '';
  });
}
