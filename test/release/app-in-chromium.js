/**
 * `node app-in-chromium.js CHROMIUM APP_FOLDER ARGUMENT…` runs a packaged app's own host, preload and page,
 * with Chromium for the window and the stand-in for the rest of Electron.
 */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const [executablePath, folder] = process.argv.splice(1, 3).slice(1);
const profile = process.argv.find((argument) => argument.startsWith('--user-data-dir=')).split('=')[1];
const load = (path) => import(pathToFileURL(join(folder, path)).href);

const { app, start, told } = await load('node_modules/electron/index.js');
await load(JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).main);
const window = await start();

// Chromium knows no scheme of ours, so the host's answers go by way of HTTP.
const server = createServer(async ({ url }, reply) => {
  const answer = await told.servePage({ url: new URL(url, window.url).href });
  reply
    .writeHead(answer.status, Object.fromEntries(answer.headers))
    .end(Buffer.from(await answer.arrayBuffer()));
});
await once(server.listen(0, '127.0.0.1'), 'listening');

const context = await chromium.launchPersistentContext(profile, {
  executablePath,
  viewport: { width: window.options.width, height: window.options.height },
  args: ['--disable-gpu', '--disable-quic', '--deny-permission-prompts', '--remote-debugging-port=0'],
});
const [page] = context.pages();
await page.exposeFunction('invokeHost', (channel, argument) => window.invoke(channel, argument));
window.on('sent', (type, detail) =>
  page
    .evaluate(([type, detail]) => globalThis.dispatchEvent(new CustomEvent(type, { detail })), [type, detail])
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
await page.goto(`http://127.0.0.1:${server.address().port}/`);

app.exit = () => context.close().then(() => process.exit());
page.on('close', () => app.emit('will-quit', new Event('will-quit')));
const [port, path] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
console.error(`DevTools listening on ws://127.0.0.1:${port}${path}`);
