/** Stands in for Electron under the built desktop host, and keeps what the host tells it. */
import { EventEmitter } from 'node:events';

export const told = { handlers: new Map(), windows: [] };
/** What the host finds on the computer. A test may change it before it loads the host. */
export const system = { isFirstInstance: true };

let becomeReady;
const ready = new Promise((resolve) => (becomeReady = resolve));

export const session = {
  defaultSession: {
    setPermissionRequestHandler: (handler) => (told.requestPermission = handler),
    setPermissionCheckHandler: (handler) => (told.checkPermission = handler),
    setSpellCheckerEnabled: (isEnabled) => (told.checksSpelling = isEnabled),
    setSpellCheckerLanguages: (languages) => (told.dictionaries = languages),
  },
};
export const app = Object.assign(new EventEmitter(), {
  isPackaged: true,
  enableSandbox: () => (told.isSandboxed = true),
  whenReady: () => ready,
  requestSingleInstanceLock: (data) => ((told.forFirstInstance = data), system.isFirstInstance),
  exit: () => (told.hasExited = true),
});
export const Menu = {
  buildFromTemplate: (template) => template,
  setApplicationMenu: (menus) => (told.menus = menus),
};
export const ipcMain = { handle: (channel, handler) => told.handlers.set(channel, handler) };
export const protocol = {
  registerSchemesAsPrivileged: (schemes) => (told.schemes = schemes),
  handle: (_, handler) => (told.servePage = handler),
};
export const nativeTheme = { shouldUseDarkColors: false };
export const dialog = {
  showSaveDialog: async (_, { defaultPath }) => ({ filePath: defaultPath }),
  /** Stays open until the test clicks a button, by its label. */
  showMessageBox: (window, { message, buttons }) =>
    new Promise((resolve) =>
      window.emit('asking', { message, click: (label) => resolve({ response: buttons.indexOf(label) }) }),
    ),
};

export class BrowserWindow extends EventEmitter {
  webContents = Object.assign(new EventEmitter(), {
    isDestroyed: () => this.isDestroyed(),
    send: (...message) => this.emit('sent', ...message),
    reload: () => this.emit('reloaded'),
    setWindowOpenHandler: (handler) => (told.openWindow = handler),
  });

  constructor(options) {
    super();
    this.options = options;
    // On Wayland a hidden window gets no `ready-to-show`, and none is sent here.
    this.isVisible = options.show ?? true;
    told.windows.push(this);
    told.focused = this;
    app.emit('web-contents-created', {}, this.webContents);
  }

  getPosition = () => [this.options.x ?? 100, this.options.y ?? 100];
  isFocused = () => told.focused === this;
  isDestroyed = () => !told.windows.includes(this);

  /** Closes it without asking the page. With the last window, Electron quits. */
  destroy() {
    if (this.isDestroyed()) return;
    told.windows = told.windows.filter((window) => window !== this);
    this.emit('closed');
    if (told.windows.length > 0) return;
    const quitting = new Event('will-quit', { cancelable: true });
    app.emit('will-quit', quitting);
    if (!quitting.defaultPrevented) app.exit();
  }

  async loadURL(url) {
    this.url = url;
    app.emit('loading', this);
  }

  /** As the page's `ipcRenderer.invoke` does. */
  async invoke(channel, argument, from = {}) {
    return told.handlers.get(channel)(
      { sender: this.webContents, senderFrame: { url: this.url }, ...from },
      argument,
    );
  }
}

/** Lets the host go on, and resolves to its window. */
export function start() {
  app.emit('session-created', session.defaultSession);
  becomeReady();
  return new Promise((resolve) => app.once('loading', resolve));
}

/** As when the program is started again, with what that start passed for the lock. Resolves to the next window. */
export function startAgain(data) {
  const loading = new Promise((resolve) => app.once('loading', resolve));
  app.emit('second-instance', new Event('second-instance'), [], '/', data);
  return loading;
}
