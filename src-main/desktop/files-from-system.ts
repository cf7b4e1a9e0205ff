/** Designs opened from a file manager or a terminal. Each gets a window, so none takes the place of unsaved work. */
import { app } from 'electron';
import { resolve } from 'node:path';
import { z } from 'zod';

/** What a later start of the program tells the first. Electron may reorder its arguments, so they are not used. */
const startSchema = z.object({ file: z.string().optional() });

function fileInArguments(): string | undefined {
  const file = process.argv.slice(app.isPackaged ? 1 : 2).find((argument) => !argument.startsWith('-'));
  return file && resolve(file);
}

/** Hands this start to a studio that is running. A second process would stall on the lock of the first one's storage. */
export const handOverToRunningStudio = (): boolean =>
  !app.requestSingleInstanceLock({ file: fileInArguments() });

/** Must be called before the app is ready. Once it is, calls `start`, and then `open` for each window wanted. */
export async function takeFilesFromSystem(
  start: () => void,
  open: (file: string | undefined) => void,
): Promise<void> {
  const first = fileInArguments();
  const waiting: (string | undefined)[] = first ? [first] : [];
  let take = (file: string | undefined): void => void waiting.push(file);
  // Windows and Linux start the program once for each file.
  app.on('second-instance', (_event, _arguments, _folder, startData) =>
    take(startSchema.safeParse(startData).data?.file),
  );
  // macOS sends this instead.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    take(path);
  });
  await app.whenReady();
  start();
  take = open;
  for (const file of waiting.length > 0 ? waiting : [undefined]) open(file);
}
