import { onTestFinished } from 'vitest';
import { type BoardOptions, startVirtualBoard } from './virtual-board';

/** A virtual board that stops when the running test ends. */
export async function plugIn(options?: BoardOptions) {
  const board = await startVirtualBoard(options);
  onTestFinished(board.stop);
  return board;
}
