/** Gives the window the contract's named functions, and nothing of Electron's own. */
import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { type Bridge, REQUEST_NAMES, type StudioEvent } from '../../src-core/studio/contract/contract';
import { DROP_CHANNEL, EVENT_CHANNEL, requestChannel } from './channels';

const bridge: Bridge = {
  requests: Object.fromEntries(
    REQUEST_NAMES.map((name) => [
      name,
      (argument: unknown) => ipcRenderer.invoke(requestChannel(name), argument),
    ]),
  ) as Bridge['requests'],
  openDropped: (file) => ipcRenderer.invoke(DROP_CHANNEL, webUtils.getPathForFile(file as File)),
  onEvent(listener) {
    ipcRenderer.on(EVENT_CHANNEL, (_, event: StudioEvent) => listener(event));
  },
};

contextBridge.exposeInMainWorld('cachesmith', bridge);
