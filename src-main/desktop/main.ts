import { app, type BrowserWindow, ipcMain, Menu, type WebContents } from 'electron';
import { type Reply, REQUEST_NAMES } from '../../src-core/studio/contract/contract';
import type { StudioService } from '../studio/studio-service';
import { DROP_CHANNEL, requestChannel } from './channels';
import { handOverToRunningStudio, takeFilesFromSystem } from './files-from-system';
import { lockDownApp, lockDownSession, PAGE_URL } from './lockdown';
import { menusFor } from './menu';
import { openStudioWindow, type StudioWindow } from './studio-window';

/** By their pages. One stays here after it is closed, until it has ended. */
const studios = new Map<WebContents, StudioWindow>();

const openWindows = (): BrowserWindow[] =>
  [...studios.values()].map(({ window }) => window).filter((window) => !window.isDestroyed());

function openWindow(file: string | undefined): void {
  const studio = openStudioWindow(file, openWindows().at(-1));
  const page = studio.window.webContents;
  studios.set(page, studio);
  void studio.ended.finally(() => studios.delete(page));
}

function serve(channel: string, answer: (service: StudioService, argument: unknown) => Promise<Reply>): void {
  ipcMain.handle(channel, ({ sender, senderFrame }, argument: unknown) => {
    const studio = studios.get(sender);
    if (!studio || senderFrame?.url !== PAGE_URL) throw new Error('Only the studio may ask this.');
    return answer(studio.service, argument);
  });
}

/** A design that is opened meanwhile keeps the program running. */
async function exitOnceEnded(): Promise<void> {
  await Promise.allSettled([...studios.values()].map(({ ended }) => ended));
  if (studios.size === 0) app.exit();
}

function start(): void {
  lockDownSession();
  for (const name of REQUEST_NAMES)
    serve(requestChannel(name), (service, argument) => service.answer(name, argument));
  serve(DROP_CHANNEL, (service, path) => service.openDropped(String(path)));
  const menus = menusFor(process.platform, (name) =>
    [...studios.values()]
      .find(({ window }) => !window.isDestroyed() && window.isFocused())
      ?.emit({ type: 'command', name }),
  );
  Menu.setApplicationMenu(Menu.buildFromTemplate(menus));
  // Quit in the menu sends no window-all-closed, and must wait for an upload all the same.
  app.on('will-quit', (event) => {
    event.preventDefault();
    void exitOnceEnded();
  });
}

if (handOverToRunningStudio()) app.exit();
else {
  lockDownApp();
  // Not awaited: Electron is never ready while its entry module is still being run.
  void takeFilesFromSystem(start, openWindow);
}
