import { forBoard } from '../../src-core/design/box/ring';
import { writeDesign } from '../../src-core/design/file/write-design';
import { readBackNote, withNotesOf } from '../../src-core/run/link/read-back';
import type { BoardState } from '../../src-core/studio/contract/board-view';
import { useDocument } from '../document/document-store';
import { openExample } from '../files/file-actions';
import { host } from '../host/host';
import { notify } from '../widgets/notice';
import { askBoard, designOnBox, useBoard } from './board-store';
import { chooseBoard } from './port-picker';

/** Opens the design on the box, as it is now, as a new one with no file. Asks for a board if need be. */
export async function readFromMyBox(): Promise<void> {
  const refuse = (message: string): void => notify({ message, isFailure: true, about: 'board' });
  if (useBoard.getState().progress) return refuse('Wait for the upload to end.');
  if (!useBoard.getState().board.isConnected && !(await chooseBoard())) return;
  try {
    if (useBoard.getState().board.isConnected) await askBoard(() => host.readBox({}));
  } catch (failure) {
    return refuse((failure as Error).message);
  }
  const view = useBoard.getState();
  const onBox = designOnBox(view);
  if (!onBox) return refuse(whyNoDesign(view.board));
  const { compiled, opening } = useDocument.getState();
  const design = withNotesOf(compiled.draft, forBoard(onBox, 1));
  await openExample(writeDesign(design));
  if (useDocument.getState().opening !== opening)
    notify({ message: readBackNote(onBox, design), stays: true, about: 'document' });
}

export function whyNoDesign(board: BoardState): string {
  if (!board.isConnected) return board.reason ?? 'No box is connected.';
  return board.status.build === 'damaged'
    ? 'The program on the box is damaged. Upload a design, or put a backup back.'
    : 'The box runs a hand-built sketch, which holds no design.';
}
