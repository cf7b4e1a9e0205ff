import { app, BrowserWindow, ipcMain, Menu } from 'electron';
import { join } from 'node:path';
import { type Reply, REQUEST_NAMES, type StudioEvent } from '../../src-core/contract/contract';
import { packageFolder } from '../files/package-folder';
import { createStudioService } from '../studio/studio-service';
import { DROP_CHANNEL, EVENT_CHANNEL, requestChannel } from './channels';
import { takeFilesFromSystem } from './files-from-system';
import { lockDownApp, lockDownSession, PAGE_URL } from './lockdown';
import { menusFor } from './menu';
import { agreesToClose, nativeDialogs } from './native-dialogs';

function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    width: 1280,
    height: 720,
    minWidth: 1120,
    minHeight: 600,
    show: false,
    // Windows and macOS take it from the program instead.
    icon: process.platform === 'linux' ? join(packageFolder(), 'resources/icons/256x256.png') : undefined,
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      // The bench keeps time while another window is in front.
      backgroundThrottling: false,
    },
  });
  window.once('ready-to-show', () => window.show());
  // The page objects to closing. Preventing that objection is what lets it close.
  window.webContents.on('will-prevent-unload', (event) => agreesToClose(window) && event.preventDefault());
  return window;
}

async function start(file: string | undefined): Promise<void> {
  lockDownSession();
  const window = createWindow();
  const page = window.webContents;
  const emit = (event: StudioEvent): void => void (page.isDestroyed() || page.send(EVENT_CHANNEL, event));
  const service = createStudioService({ file, dialogs: nativeDialogs(window), emit });
  const serve = (channel: string, answer: (argument: unknown) => Promise<Reply>): void =>
    ipcMain.handle(channel, ({ sender, senderFrame }, argument: unknown) => {
      if (sender !== page || senderFrame?.url !== PAGE_URL) throw new Error('Only the studio may ask this.');
      return answer(argument);
    });
  for (const name of REQUEST_NAMES) serve(requestChannel(name), (argument) => service.answer(name, argument));
  serve(DROP_CHANNEL, (path) => service.openDropped(String(path)));
  const menus = menusFor(process.platform, (name) => emit({ type: 'command', name }));
  Menu.setApplicationMenu(Menu.buildFromTemplate(menus));
  // A new page offers the work that the crashed one had not saved.
  page.on('render-process-gone', (_, { reason }) => {
    if (reason === 'crashed' || reason === 'oom') void service.release().finally(() => page.reload());
  });
  // Quit in the menu sends no window-all-closed, and must wait for an upload all the same.
  app.on('will-quit', (event) => {
    event.preventDefault();
    void service.release().finally(() => app.exit());
  });
  await window.loadURL(PAGE_URL);
}

lockDownApp();
// Not awaited: Electron is never ready while its entry module is still being run.
void takeFilesFromSystem().then(start);
