/** Stands in for Electron under the built desktop host, and keeps what the host tells it. */
import { EventEmitter } from 'node:events';

export const told = { handlers: new Map() };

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
export const dialog = { showSaveDialog: async (_, { defaultPath }) => ({ filePath: defaultPath }) };

export class BrowserWindow extends EventEmitter {
  webContents = Object.assign(new EventEmitter(), {
    isDestroyed: () => false,
    send: (...message) => this.emit('sent', ...message),
    reload: () => this.emit('reloaded'),
    setWindowOpenHandler: (handler) => (told.openWindow = handler),
  });

  constructor(options) {
    super();
    this.options = options;
    app.emit('web-contents-created', {}, this.webContents);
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
