import { resolve } from 'node:path';
import { serveStudio } from '../../browser/server';
import { readDesignFile } from '../../files/design-file';
import { findElectron, findElectronInstaller, runDesktop } from './launch-desktop';

export interface StudioOptions {
  file?: string;
  /** Serve it to a browser, even where the desktop studio could run. */
  browser: boolean;
  /** False opens no window of either kind, and only prints the address. */
  open: boolean;
}

/** Resolves once the browser host listens, or once the desktop studio is closed. */
export async function openStudio({ file, browser, open }: StudioOptions): Promise<void> {
  const path = file === undefined ? undefined : resolve(file);
  // A slip in the name is better told here than in a window.
  if (path) await readDesignFile(path);

  if (!browser) {
    const electron = findElectron();
    if (electron && open && (await runDesktop(electron, path))) return;
    const installer = findElectronInstaller();
    if (electron && open)
      console.log('Electron could not start on this computer, so the studio runs in your browser.');
    else if (!electron && installer)
      console.log(
        `Electron is not installed, so the studio runs in your browser. To fetch it, with Node.js 22.12 or later, run: node "${installer}"`,
      );
  }

  const address = await serveStudio(path);
  console.log(`The studio is at ${address}`);
  // Where no browser starts, the address above is all that is needed.
  if (open) await import('open').then((opener) => opener.default(address)).catch(() => undefined);
}
