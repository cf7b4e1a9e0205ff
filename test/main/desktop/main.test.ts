/** These show what the built host asks of Electron. They cannot show that Electron itself takes it so. */
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { SIMON_TEXT } from '../../support/studio/host';
import { loadHost } from './stand-in';

async function startHost() {
  const host = loadHost();
  return { ...host, window: await host.start() };
}

const ask = (window, name, argument = {}, from?) => window.invoke(`studio:request:${name}`, argument, from);

function isPrevented(emitter, name, ...details) {
  const preventDefault = vi.fn();
  emitter.emit(name, { preventDefault }, ...details);
  return preventDefault.mock.calls.length > 0;
}

describe("Electron's security checklist", () => {
  test('the window is isolated and sandboxed, and no default is loosened', async () => {
    const { told, window } = await startHost();
    expect(told.isSandboxed).toBe(true);
    expect(window.options.webPreferences).toEqual({
      preload: expect.toSatisfy(existsSync),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      backgroundThrottling: false,
    });
  });

  test('the page comes from a scheme of its own, under a policy, and no other file does', async () => {
    const { told, window } = await startHost();
    expect(told.schemes).toEqual([{ scheme: 'cachesmith', privileges: { standard: true, secure: true } }]);
    const { headers } = await told.servePage({ url: window.url });
    expect(headers.get('content-security-policy')).toContain("default-src 'none'; script-src 'self';");
    for (const url of [
      `${window.url}../main/cli.js`,
      `${window.url}assets/..%2f..%2fmain%2fcli.js`,
      'cachesmith://studio.other/',
    ])
      expect((await told.servePage({ url })).status, url).toBe(404);
  });

  test('the page gets no permission, navigation, window, webview or dictionary', async () => {
    const { told, window } = await startHost();
    expect(await new Promise((answer) => told.requestPermission({}, 'media', answer))).toBe(false);
    expect(told.checkPermission({}, 'serial')).toBe(false);
    expect(isPrevented(window.webContents, 'will-navigate')).toBe(true);
    expect(isPrevented(window.webContents, 'will-attach-webview')).toBe(true);
    expect(told.openWindow({})).toEqual({ action: 'deny' });
    expect([told.checksSpelling, told.dictionaries]).toEqual([false, []]);
  });

  test('every channel refuses another window, another frame, and a frame that has gone', async () => {
    const { told, window } = await startHost();
    expect([...told.handlers.keys()]).toContain('studio:drop');
    for (const channel of told.handlers.keys()) {
      for (const from of [{ sender: {} }, { senderFrame: { url: 'about:srcdoc' } }, { senderFrame: null }])
        await expect(window.invoke(channel, {}, from)).rejects.toThrow('Only the studio');
    }
  });
});

describe('the desktop host', () => {
  test('opens the design that it is given, saves through a dialog, and opens what is dropped', async () => {
    const { window, folder } = await startHost();
    expect((await ask(window, 'openFirst')).value.text).toBe(SIMON_TEXT);
    const text = '{ "format": 1 }';
    const { path } = (await ask(window, 'saveAs', { name: 'Oak: north', text })).value;
    expect(path).toBe(join(folder, 'Oak  north.box.json'));
    expect((await window.invoke('studio:drop', path)).value.text).toBe(text);
  });

  test('sends the page its menu commands, and reloads it after a crash', async () => {
    const { told, window } = await startHost();
    const [sent, reloaded] = [once(window, 'sent'), once(window, 'reloaded')];
    const items = told.menus.flatMap(({ submenu = [] }) => submenu);
    items.find(({ label }) => label === 'Undo').click();
    expect(await sent).toEqual(['studio:event', { type: 'command', name: 'undo' }]);
    window.webContents.emit('render-process-gone', {}, { reason: 'crashed' });
    await reloaded;
  });

  test('shows its window without waiting for an event that may never come', async () => {
    expect((await startHost()).window.isVisible).toBe(true);
  });

  test('puts off quitting until it has let go of its work', async () => {
    const { told, window } = await startHost();
    const id = crypto.randomUUID();
    await ask(window, 'keepWork', { id, name: 'Oak', savedText: '', text: '{}' });
    const kept = () =>
      JSON.parse(readFileSync(join(process.env.CACHESMITH_DATA_DIR, 'unsaved', `${id}.json`), 'utf8'));
    expect(kept().pid).toBe(process.pid);
    window.destroy();
    expect(told.hasExited).toBeUndefined();
    await expect.poll(() => told.hasExited).toBe(true);
    expect(kept().pid).toBeUndefined();
  });
});

describe('a second design', () => {
  const fileOf = async (window) => (await ask(window, 'openFirst')).value?.file.path;

  test('is handed to the studio that is running, which gives it a window and a service of its own', async () => {
    const first = await startHost();
    const second = loadHost({ isFirstInstance: false });
    expect([second.told.hasExited, second.told.windows]).toEqual([true, []]);

    const window = await first.startAgain(second.told.forFirstInstance);
    expect([await fileOf(first.window), await fileOf(window)]).toEqual([first.file, second.file]);
    expect(window.getPosition()).not.toEqual(first.window.getPosition());
    expect(await fileOf(await first.startAgain({}))).toBeUndefined();
  });

  test('takes the menu commands while its window is in front', async () => {
    const { told, window, startAgain } = await startHost();
    const windows = [window, await startAgain({})];
    const heard = [];
    for (const [index, each] of windows.entries()) each.on('sent', () => heard.push(index));
    const save = told.menus.flatMap(({ submenu = [] }) => submenu).find(({ label }) => label === 'Save');
    for (const index of [1, 0]) {
      told.focused = windows[index];
      save.click();
    }
    expect(heard).toEqual([1, 0]);
  });

  test('that is opened while the studio is quitting keeps it running', async () => {
    const { told, window, startAgain, file } = await startHost();
    window.destroy();
    const late = await startAgain({ file });
    await expect
      .poll(() => ask(window, 'openFirst').catch(({ message }) => message))
      .toMatch('Only the studio');
    expect([await fileOf(late), told.hasExited]).toEqual([file, undefined]);
    late.destroy();
    await expect.poll(() => told.hasExited).toBe(true);
  });

  test('that macOS sends, at the start or later, gets a window too', async () => {
    const { app, told, start, folder } = loadHost({ hasFile: false });
    const files = ['Oak', 'Elm', 'Ash'].map((name) => join(folder, `${name}.box.json`));
    for (const file of files) writeFileSync(file, SIMON_TEXT);
    for (const file of files.slice(0, 2)) expect(isPrevented(app, 'open-file', file)).toBe(true);
    await start();
    expect(isPrevented(app, 'open-file', files[2])).toBe(true);
    expect(await Promise.all(told.windows.map(fileOf))).toEqual(files);
  });
});
