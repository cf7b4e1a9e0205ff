/** The engine stores no sequence, only the seed of its random numbers, so they are drawn again here. */
import { type RandomBelow, randomNumbersFrom } from '../../../base/random-numbers';
import { type EngineMemory, engineNumber } from '../../../model/engine/facts';
import { nameOf } from '../../../model/engine/protocol';
import type { Answer, GameInPlay } from '../../../model/playing/answer';
import { levelAt, levelCount } from './levels';
import type { MemoryStage } from './schema';

const TURNS = {
  answer: engineNumber('puzzles/memory.cpp', 'Turn::Answer'),
  right: engineNumber('puzzles/memory.cpp', 'Turn::Right'),
  wrong: engineNumber('puzzles/memory.cpp', 'Turn::Wrong'),
  betweenLevels: engineNumber('puzzles/memory.cpp', 'Turn::BetweenLevels'),
};

const turnIn = (memory: EngineMemory): keyof typeof TURNS | undefined =>
  nameOf(TURNS, memory.peek('puzzles/memory.cpp', 'turn'));

export const isFindersTurn = (memory: EngineMemory): boolean => turnIn(memory) === 'answer';

export function answerToMemory(stage: MemoryStage, { level, memory }: GameInPlay): Answer | undefined {
  const turn = turnIn(memory);
  if (turn === 'wrong' || level >= levelCount(stage)) return undefined;
  if (turn === 'right' || turn === 'betweenLevels') return { how: 'Right.', steps: [] };
  const seed = memory.peek('puzzles/memory.cpp', 'sequence.state');
  const keys = sequenceOf(stage, randomNumbersFrom(seed), levelAt(stage, level).length);
  return turn === 'answer'
    ? { how: 'Press in this order:', steps: keys.slice(memory.peek('puzzles/memory.cpp', 'position')) }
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
