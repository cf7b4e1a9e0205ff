/** One window of the desktop studio, with the service that answers it. */
import { BrowserWindow, nativeTheme } from 'electron';
import { join } from 'node:path';
import type { StudioEvent } from '../../src-core/studio/contract/contract';
import { packageFolder } from '../files/package-folder';
import { createStudioService, type StudioService } from '../studio/studio-service';
import { EVENT_CHANNEL } from './channels';
import { PAGE_URL } from './lockdown';
import { agreesToClose, nativeDialogs } from './native-dialogs';

/** As `--page` in the renderer's theme.css. */
const PAGE_COLORS = { light: '#f3f4f1', dark: '#15191a' };
/** A window that covered the last one exactly would seem to have replaced it. */
const CASCADE_PIXELS = 32;

export interface StudioWindow {
  window: BrowserWindow;
  service: StudioService;
  emit: (event: StudioEvent) => void;
  /** Resolves once the window is closed, and its service has let go of its work and its port. */
  ended: Promise<void>;
}

export function openStudioWindow(file: string | undefined, behind: BrowserWindow | undefined): StudioWindow {
  const window = createWindow(behind);
  const page = window.webContents;
  const emit = (event: StudioEvent): void => void (page.isDestroyed() || page.send(EVENT_CHANNEL, event));
  const service = createStudioService({ file, dialogs: nativeDialogs(window), emit });
  askBeforeClosing(window);
  // A new page offers the work that the crashed one had not saved.
  page.on('render-process-gone', (_, { reason }) => {
    if (reason === 'crashed' || reason === 'oom')
      void service.release().finally(() => page.isDestroyed() || page.reload());
  });
  const ended = new Promise<void>((resolve) => window.once('closed', resolve)).then(() => service.release());
  // It rejects if the window is closed while it loads.
  window.loadURL(PAGE_URL).catch(console.error);
  return { window, service, emit, ended };
}

function createWindow(behind: BrowserWindow | undefined): BrowserWindow {
  const [x, y] = behind?.getPosition().map((pixels) => pixels + CASCADE_PIXELS) ?? [];
  return new BrowserWindow({
    x,
    y,
    width: 1280,
    height: 720,
    minWidth: 1120,
    minHeight: 600,
    // It shows at once, in the page's colour. On Wayland a hidden window may never be ready to show.
    backgroundColor: nativeTheme.shouldUseDarkColors ? PAGE_COLORS.dark : PAGE_COLORS.light,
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
}

/** The page's objection stands while the owner is asked, since a dialog that blocks would break off an upload. */
function askBeforeClosing(window: BrowserWindow): void {
  let isAsking = false;
  async function ask(): Promise<void> {
    isAsking = true;
    if (await agreesToClose(window)) window.destroy();
    isAsking = false;
  }
  window.webContents.on('will-prevent-unload', () => void (isAsking || ask()));
}
