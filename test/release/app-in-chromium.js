/**
 * `node app-in-chromium.js CHROMIUM APP_FOLDER ARGUMENT…` runs a packaged app's own host, preload and page,
 * with Chromium for the window and the stand-in for the rest of Electron.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { servePages, showInPage } from '../main/desktop/chromium-window.js';

const [executablePath, folder] = process.argv.splice(1, 3).slice(1);
const profile = process.argv.find((argument) => argument.startsWith('--user-data-dir=')).split('=')[1];
const load = (path) => import(pathToFileURL(join(folder, path)).href);

const { app, start, told } = await load('node_modules/electron/index.js');
await load(JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).main);
const window = await start();
const { address } = await servePages(told, window);

const context = await chromium.launchPersistentContext(profile, {
  executablePath,
  viewport: { width: window.options.width, height: window.options.height },
  args: ['--disable-gpu', '--disable-quic', '--deny-permission-prompts', '--remote-debugging-port=0'],
});
await showInPage(told, window, context.pages()[0], address);

app.exit = () => context.close().then(() => process.exit());
const [port, path] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
console.error(`DevTools listening on ws://127.0.0.1:${port}${path}`);
