/** Undo and Redo work on what is on screen, wherever the cursor is. */
import { type History, useOwnHistory } from '../code/own-history';
import { redo, undo, useDocument } from '../document/document-store';

export function stepHistory(direction: 'undo' | 'redo'): void {
  const { history } = useOwnHistory.getState();
  if (history) history.step(direction);
  else (direction === 'undo' ? undo : redo)();
}

export function useHistory(): Omit<History, 'step'> {
  const { history } = useOwnHistory();
  const canUndo = useDocument(({ past }) => past.length > 0);
  const canRedo = useDocument(({ future }) => future.length > 0);
  return history ?? { canUndo, canRedo };
}
