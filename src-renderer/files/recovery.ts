/** Hands the host a copy of every unsaved edit, and offers back what a crash left there. */
import { documentName, isUnsaved, replaceText, useDocument } from '../document/document-store';
import { host } from '../host/host';
import { attempt, notifyUnasked, withdrawNotice } from '../widgets/notice';
import { ask } from '../widgets/question';
import { adopt, lookAtFile } from './file-actions';

const id = crypto.randomUUID();
let lastTurn = Promise.resolve(true);
let isTurnWaiting = false;

export function keepUnsavedWork(): void {
  // Held until this page ends, however it ends. That tells other tabs whether its work is lost.
  void navigator.locks.request(id, () => new Promise(() => undefined));
  useDocument.subscribe((now, before) => {
    const hasChanged =
      now.text !== before.text || now.savedText !== before.savedText || now.onDisk !== before.onDisk;
    if (hasChanged && (isUnsaved(now) || isUnsaved(before))) keepInTurn();
  });
}

/** One request at a time, with the newest text. `lastTurn` resolves to whether that is safe. */
function keepInTurn(): void {
  if (isTurnWaiting) return;
  isTurnWaiting = true;
  lastTurn = lastTurn.then(async (wasSafe) => {
    isTurnWaiting = false;
    const state = useDocument.getState();
    const { file, savedText, text } = state;
    const name = documentName(state);
    try {
      if (isUnsaved(state)) await host.keepWork({ id, handle: file?.handle, name, savedText, text });
      else await host.dropWork({ id });
      withdrawNotice('spareCopy');
      return true;
    } catch (failure) {
      const message = `No spare copy of your changes is being kept, so save often. ${(failure as Error).message}`;
      if (wasSafe) notifyUnasked({ message, isFailure: true, about: 'spareCopy' });
      return false;
    }
  });
}

/** What the owner neither restores nor discards is offered again at the next start. */
export async function offerLostWork(): Promise<void> {
  const kept = (await attempt(() => host.listLostWork({}), 'spareCopy')) ?? [];
  const { held = [] } = await navigator.locks.query();
  for (const work of kept.filter(({ id }) => !held.some(({ name }) => name === id))) {
    const when = new Date(work.keptAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    const answer = await ask({
      title: 'Restore your unsaved work?',
      message: `Cachesmith closed before your changes to ${work.name} were saved. The last is from ${when}.`,
      answers: { discard: 'Discard it', restore: 'Restore' },
    });
    if (answer === 'restore') return attempt(() => restore(work.id), 'open');
    if (answer === 'discard') await attempt(() => host.dropWork({ id: work.id }), 'spareCopy');
  }
}

async function restore(lostId: string): Promise<void> {
  const { file, savedText, text } = await host.restoreWork({ id: lostId });
  adopt({ file, text: savedText });
  replaceText(text);
  // It may have been kept only because its file had gone.
  await lookAtFile();
  if (await lastTurn) await host.dropWork({ id: lostId });
}
