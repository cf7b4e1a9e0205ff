/** Gives the windows of the stand-in for Electron a real page each, with the host's own preload. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

/** Chromium knows no scheme of ours, so the host's answers go by way of HTTP. */
export async function servePages(told, window) {
  const server = createServer(async ({ url }, reply) => {
    const answer = await told.servePage({ url: new URL(url, window.url).href });
    reply
      .writeHead(answer.status, Object.fromEntries(answer.headers))
      .end(Buffer.from(await answer.arrayBuffer()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { address: `http://127.0.0.1:${server.address().port}/`, stop: () => server.close() };
}

export async function showInPage(told, window, page, address) {
  await page.exposeFunction('invokeHost', (channel, argument) => window.invoke(channel, argument));
  window.on('sent', (type, detail) =>
    page
      .evaluate(
        ([type, detail]) => globalThis.dispatchEvent(new CustomEvent(type, { detail })),
        [type, detail],
      )
      .catch(() => undefined),
  );
  await page.addInitScript(`
    ${told.openWindow({}).action === 'deny' ? 'window.open = () => null;' : ''}
    ((require) => { ${readFileSync(window.options.webPreferences.preload, 'utf8')} })(() => ({
      contextBridge: { exposeInMainWorld: (name, bridge) => (window[name] = bridge) },
      ipcRenderer: {
        invoke: invokeHost,
        on: (type, listener) => addEventListener(type, (event) => listener(event, event.detail)),
      },
    }));
  `);
  // Where a browser asks whether to leave, Electron asks the host, and stays unless that prevents it.
  page.on('dialog', (dialog) => {
    const objection = new Event('will-prevent-unload', { cancelable: true });
    window.webContents.emit(objection.type, objection);
    (objection.defaultPrevented ? dialog.accept() : dialog.dismiss()).catch(() => undefined);
  });
  page.on('close', () => window.destroy());
  window.on('closed', () => page.close().catch(() => undefined));
  await page.goto(address);
}
