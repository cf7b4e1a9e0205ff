/** Open, save and export. Nothing here drops an unsaved change without asking. */
import type { OpenedFile } from '../../src-core/contract/contract';
import { BLANK_BOX } from '../../src-core/studio/gallery';
import { show } from '../app/navigation';
import { useBoard } from '../board/board-store';
import { isEditable, isUnsaved, load, markSaved, useDocument } from '../document/document-store';
import { host } from '../host/host';
import { isSketchUnsaved, useHandSketch } from '../screens/sketch/hand-sketch-store';
import { openStart } from '../screens/start/start-store';
import { commitTyping } from '../widgets/committed-input';
import { attempt, notify } from '../widgets/notice';
import { ask } from '../widgets/question';

let lastSave: Promise<unknown> = Promise.resolve();

export function adopt({ text, file }: Partial<OpenedFile> & { text: string }): void {
  load(text, file);
  const hasStage = useDocument.getState().compiled.design?.stages.length;
  show(hasStage ? { name: 'stage', index: 0 } : { name: 'box' });
}

export async function openFirstDesign(): Promise<void> {
  const opened = await attempt(() => host.openFirst({}));
  adopt(opened ?? { text: BLANK_BOX });
  if (!opened) openStart({ canGoBack: false });
}

export async function openDesign(): Promise<void> {
  const opened = (await mayLeaveDesign()) && (await attempt(() => host.open({})));
  if (opened) adopt(opened);
}

export async function openRecent(id: string): Promise<void> {
  const opened = (await mayLeaveDesign()) && (await attempt(() => host.openRecent({ id })));
  if (opened) adopt(opened);
}

/** As a design with no file, so that saving it asks for one. */
export async function openExample(text: string): Promise<void> {
  if (await mayLeaveDesign()) adopt({ text });
}

export async function readAgain(): Promise<void> {
  const { file } = useDocument.getState();
  const opened = file && (await attempt(() => host.readAgain({ handle: file.handle })));
  if (opened) adopt(opened);
}

export async function mayLeaveDesign(): Promise<boolean> {
  // A save that ended later would hand its file to the next design.
  await lastSave;
  if (!isUnsaved(useDocument.getState())) return true;
  const answer = await ask({
    title: 'Save your changes first?',
    message: 'They are lost if you open another design without saving.',
    answers: { discard: 'Don’t save', save: 'Save' },
  });
  return answer === 'discard' || (answer === 'save' && (await save()));
}

/** Resolves to whether the design is now on disk. */
export function save(): Promise<boolean> {
  return saveInTurn(async () => {
    const { file, text } = useDocument.getState();
    if (!file) return saveUnderNewName();
    if ((await host.save({ handle: file.handle, text, overwrite: false })) === 'changedOnDisk') {
      const answer = await ask({
        title: 'The file has changed on disk',
        message: `Something else changed ${file.name} after you opened it. Replacing it loses those changes.`,
        answers: { replace: 'Replace it', copy: 'Save mine as a copy' },
      });
      if (answer !== 'replace') return answer === 'copy' && saveUnderNewName(copyOf(file.name));
      await host.save({ handle: file.handle, text, overwrite: true });
    }
    markSaved(text, file);
    return true;
  });
}

export const saveAs = (): Promise<boolean> => saveInTurn(() => saveUnderNewName());

const copyOf = (name: string): string => `${name.replace(/(\.box)?\.json$/i, '')} copy`;

async function saveUnderNewName(name?: string): Promise<boolean> {
  const { file, text, compiled } = useDocument.getState();
  const saved = await host.saveAs({ name: name ?? file?.name ?? compiled.design?.name ?? '', text });
  if (saved) markSaved(text, saved);
  return saved !== undefined;
}

/** One at a time, or a second save would take the first one's write for someone else's. */
function saveInTurn(write: () => Promise<boolean>): Promise<boolean> {
  const result = lastSave
    .then(() => {
      const state = useDocument.getState();
      if (isEditable(state)) return write();
      if (isUnsaved(state)) throw new Error('Not saved, as the text cannot be read. Mend it, or undo.');
      return false;
    })
    .catch((failure: Error) => {
      notify({
        message: failure.message,
        isFailure: true,
        action: { label: 'Download a copy', run: download },
      });
      return false;
    });
  lastSave = result;
  return result;
}

/** The way out that needs nothing of the host. */
function download(): void {
  const { file, text } = useDocument.getState();
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = file?.name ?? 'My box.box.json';
  link.click();
}

export async function exportSketch(): Promise<void> {
  const exported = await attempt(() => host.exportSketch({ text: useDocument.getState().text }));
  if (exported) notify({ message: `The sketch is in ${exported.folder}` });
}

/** A browser asks in its own words, and the desktop host in a dialog. */
export function guardUnsavedWork(): void {
  window.addEventListener('beforeunload', (event) => {
    commitTyping();
    const hasChanges = isUnsaved(useDocument.getState()) || isSketchUnsaved(useHandSketch.getState());
    if (hasChanges || useBoard.getState().progress) event.preventDefault();
  });
}
