import { type BrowserWindow, dialog } from 'electron';
import { join } from 'node:path';
import type { Dialogs } from '../studio/dialogs';

/** A filter cannot hold the two dots of .box.json on every system. */
const filters = [{ name: 'Box designs', extensions: ['json'] }];

export function nativeDialogs(window: BrowserWindow): Dialogs {
  return {
    async chooseDesign(defaultPath) {
      return (await dialog.showOpenDialog(window, { defaultPath, filters, properties: ['openFile'] }))
        .filePaths[0];
    },
    async chooseWhereToSave(folder, name) {
      const { filePath } = await dialog.showSaveDialog(window, {
        defaultPath: join(folder, name),
        filters,
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      return filePath || undefined;
    },
    async chooseExportFolder(defaultPath) {
      const { filePaths } = await dialog.showOpenDialog(window, {
        defaultPath,
        buttonLabel: 'Export here',
        properties: ['openDirectory', 'createDirectory'],
      });
      return filePaths[0];
    },
  };
}

export async function agreesToClose(window: BrowserWindow): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: 'This design has unsaved changes, or is being uploaded.',
    buttons: ['Go back', 'Close anyway'],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 1;
}
