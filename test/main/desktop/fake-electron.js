/** Stands in for Electron under the built desktop host, then acts as its page and prints what it met. */
import { EventEmitter } from 'node:events';

const handlers = new Map();
const seen = {};
let servePage;
let menus;

export const app = Object.assign(new EventEmitter(), {
  isPackaged: false,
  enableSandbox: () => (seen.isSandboxed = true),
  whenReady: async () => undefined,
});
export const Menu = {
  buildFromTemplate: (template) => template,
  setApplicationMenu: (menu) => (menus = menu),
};
export const ipcMain = { handle: (channel, handler) => handlers.set(channel, handler) };
export const protocol = {
  registerSchemesAsPrivileged: () => undefined,
  handle: (_, handler) => (servePage = handler),
};
export const session = {
  defaultSession: {
    setPermissionRequestHandler: (handler) => handler({}, 'media', (answer) => (seen.isGranted = answer)),
    setPermissionCheckHandler: () => undefined,
    setSpellCheckerEnabled: () => undefined,
  },
};
export const dialog = { showSaveDialog: async (_, { defaultPath }) => ({ filePath: defaultPath }) };

export class BrowserWindow extends EventEmitter {
  webContents = Object.assign(new EventEmitter(), {
    isDestroyed: () => false,
    send: (_, event) => (seen.event = event),
    setWindowOpenHandler: (handler) => (seen.newWindow = handler().action),
  });

  constructor({ webPreferences }) {
    super();
    seen.preferences = webPreferences;
    app.emit('web-contents-created', {}, this.webContents);
  }

  async loadURL(url) {
    const ask = async (name, argument, from = url) =>
      handlers.get(`studio:request:${name}`)(
        { sender: this.webContents, senderFrame: { url: from } },
        argument,
      );
    seen.policy = (await servePage({ url })).headers.get('content-security-policy');
    seen.otherFile = (await servePage({ url: `${url}../main/cli.js` })).status;
    this.webContents.emit('will-navigate', { preventDefault: () => (seen.staysPut = true) });
    seen.opened = await ask('openFirst', {});
    seen.saved = await ask('saveAs', { name: 'Oak: north', text: '{ "format": 1 }' });
    seen.stranger = await ask('openFirst', {}, 'about:blank').catch(() => 'refused');
    const page = { sender: this.webContents, senderFrame: { url } };
    seen.dropped = await handlers.get('studio:drop')(page, seen.saved.value.path);
    const items = menus.flatMap(({ submenu = [] }) => submenu);
    items.find(({ label }) => label === 'Undo').click();
    seen.isReloaded = await new Promise((resolve) => {
      this.webContents.reload = () => resolve(true);
      this.webContents.emit('render-process-gone', {}, { reason: 'crashed' });
    });
    console.log(JSON.stringify(seen));
  }
}
