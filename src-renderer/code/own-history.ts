import { create } from 'zustand';

export interface History {
  canUndo: boolean;
  canRedo: boolean;
  step: (direction: 'undo' | 'redo') => void;
}

/** The history of the code on screen, while that is not the design. Undo and Redo are then its own. */
export const useOwnHistory = create<{ history?: History }>(() => ({}));
