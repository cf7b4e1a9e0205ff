import type { BoardState } from '../../src-core/contract/contract';
import { forBoard } from '../../src-core/design/ring';
import { writeDesign } from '../../src-core/design/write-design';
import { openExample } from '../files/file-actions';
import { notify } from '../widgets/notice';
import { designOnBox, useBoard } from './board-store';
import { chooseBoard } from './port-picker';

/** Opens the design on the box, with its tuned values, as a new one with no file. Asks for a board if need be. */
export async function readFromMyBox(): Promise<void> {
  if (useBoard.getState().progress)
    return notify({ message: 'Wait for the upload to end.', isFailure: true });
  if (!useBoard.getState().board.isConnected && !(await chooseBoard())) return;
  const state = useBoard.getState();
  const design = designOnBox(state);
  if (design) await openExample(writeDesign(forBoard(design, 1)));
  else notify({ message: whyNoDesign(state.board), isFailure: true });
}

export function whyNoDesign(board: BoardState): string {
  if (!board.isConnected) return board.reason ?? 'No box is connected.';
  return board.status.build === 'damaged'
    ? 'The program on the box is damaged. Upload a design, or put a backup back.'
    : 'The box runs a hand-built sketch, which holds no design.';
}
