/** Sends the owner's edits to a connected box. Only edits: connecting or opening a file changes neither side. */
import { create } from 'zustand';
import { formatPath, valueAt } from '../../src-core/design/path';
import type { Design } from '../../src-core/design/schema';
import { compareDesigns, type Tweak } from '../../src-core/link/compare';
import { changedPaths } from '../../src-core/studio/connected-box/tuning';
import { type DocumentState, edit, useDocument } from '../document/document-store';
import { host } from '../host/host';
import { notify } from '../widgets/notice';
import { connectedNumber, designOnBox, upload, useBoard } from './board-store';

/** True until the box has saved what it was sent. */
export const useIsTuning = create<boolean>(() => false);

/** The places that were edited while this box was connected. */
const edited = new Set<string>();

const soundDesign = ({ compiled }: DocumentState): Design | undefined => compiled.image && compiled.design;

export function startLiveTuning(): void {
  let lastSound: Design | undefined;
  useDocument.subscribe((state, before) => {
    if (state.opening !== before.opening) {
      edited.clear();
      lastSound = undefined;
    }
    const design = soundDesign(state);
    if (!design || design === lastSound) return;
    if (lastSound && useBoard.getState().board.isConnected) {
      for (const path of changedPaths(lastSound, design)) edited.add(path);
      void sendEdits();
    }
    lastSound = design;
  });
  useBoard.subscribe(({ board }) => board.isConnected || edited.clear());
}

function differences(): Tweak[] {
  const [onBox, open] = [designOnBox(useBoard.getState()), soundDesign(useDocument.getState())];
  const comparison = onBox && open && compareDesigns(onBox, open);
  return comparison?.kind === 'tunable' ? comparison.tweaks : [];
}

const unsent = (): Tweak[] =>
  edited.size > 0 ? differences().filter(({ path }) => edited.has(formatPath(path))) : [];

/**
 * One request at a time. Whatever a drag changes meanwhile goes with the next, as its latest value. The box
 * saves in the background, and is asked about that only while there is nothing to send.
 */
async function sendEdits(): Promise<void> {
  if (useIsTuning.getState()) return;
  useIsTuning.setState(true, true);
  try {
    for (let isSaving = false; ;) {
      const tweaks = unsent();
      if (tweaks.length === 0) {
        if (!isSaving) return;
        isSaving = await host.isBoxSaving({});
        continue;
      }
      isSaving = true;
      for (const { path } of tweaks) edited.delete(formatPath(path));
      const board = await host.tune({ tweaks });
      const { port, board: known } = useBoard.getState();
      if (!port || !known.isConnected) return;
      if (board === 'needsUpload') return await upload(port, connectedNumber());
      // The game may have moved on since this reply was made.
      useBoard.setState({ board: board.isConnected ? { ...board, status: known.status } : board });
    }
  } catch (failure) {
    notify({ message: (failure as Error).message, isFailure: true });
  } finally {
    useIsTuning.setState(false, true);
  }
}

export function sendValuesToBox(): void {
  for (const { path } of differences()) edited.add(formatPath(path));
  void sendEdits();
}

export function takeValuesFromBox(): void {
  const onBox = designOnBox(useBoard.getState());
  edit(differences().map(({ path }) => ({ path, value: valueAt(onBox, path) })));
}
