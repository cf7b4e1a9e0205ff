/** Designs opened from a file manager. Each gets a studio of its own, so none takes the place of unsaved work. */
import { app } from 'electron';
import { spawn } from 'node:child_process';
import { resolve } from 'node:path';

function startAnotherStudio(file: string): void {
  const call = app.isPackaged ? [file] : [app.getAppPath(), file];
  spawn(process.execPath, call, { detached: true, stdio: 'ignore' }).unref();
}

/** Must be called before the app is ready. Resolves once it is, to the design that this studio is to open. */
export async function takeFilesFromSystem(): Promise<string | undefined> {
  let file = process.argv.slice(app.isPackaged ? 1 : 2).find((argument) => !argument.startsWith('-'));
  let hasStarted = false;
  // Windows and Linux start the program once for each file. macOS sends this instead.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    if (hasStarted || file) startAnotherStudio(path);
    else file = path;
  });
  await app.whenReady();
  hasStarted = true;
  return file && resolve(file);
}
