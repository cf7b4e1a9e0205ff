/** These show what the built host asks of Electron. They cannot show that Electron itself takes it so. */
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../support/scratch-folder';
import { SIMON_TEXT } from '../../support/studio/host';
import { putFakeElectronIn } from './stand-in';

const ROOT = join(import.meta.dirname, '../../..');

function loadHost({ hasFile = true } = {}) {
  const folder = scratchFolder();
  cpSync(join(ROOT, 'out'), join(folder, 'out'), { recursive: true });
  cpSync(join(ROOT, 'package.json'), join(folder, 'package.json'));
  const fake = putFakeElectronIn(folder);
  for (const path of ['node_modules/serialport', 'arduino-templates'])
    symlinkSync(join(ROOT, path), join(folder, path), 'junction');
  const file = join(folder, 'simon.box.json');
  writeFileSync(file, SIMON_TEXT);

  const { argv, execPath } = process;
  process.argv = [execPath, '--a-switch', ...(hasFile ? [file] : [])];
  vi.stubEnv('CACHESMITH_DATA_DIR', scratchFolder());
  onTestFinished(() => void Object.assign(process, { argv, execPath }));
  // By Node itself, which looks for Electron beside the copy and nowhere else.
  const load = createRequire(file);
  load('./out/main/desktop.js');
  return { ...load(fake), folder, file };
}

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

  test('puts off quitting until it has let go of its work', async () => {
    const { app, told, window } = await startHost();
    const id = crypto.randomUUID();
    await ask(window, 'keepWork', { id, name: 'Oak', savedText: '', text: '{}' });
    const kept = () =>
      JSON.parse(readFileSync(join(process.env.CACHESMITH_DATA_DIR, 'unsaved', `${id}.json`), 'utf8'));
    expect(kept().pid).toBe(process.pid);
    expect(isPrevented(app, 'will-quit')).toBe(true);
    expect(told.hasExited).toBeUndefined();
    await expect.poll(() => told.hasExited).toBe(true);
    expect(kept().pid).toBeUndefined();
  });

  test.skipIf(process.platform === 'win32')(
    'opens the design that macOS sends at the start, and starts another studio for a later one',
    async () => {
      const { app, start, file, folder } = loadHost({ hasFile: false });
      expect(isPrevented(app, 'open-file', file)).toBe(true);
      expect((await ask(await start(), 'openFirst')).value.file.path).toBe(file);

      process.execPath = join(folder, 'program');
      writeFileSync(process.execPath, '#!/bin/sh\nprintf %s "$*" > "$0.called"\n', { mode: 0o755 });
      app.emit('open-file', new Event('open-file'), '/designs/Oak.box.json');
      await expect
        .poll(() => readFileSync(join(folder, 'program.called'), 'utf8'))
        .toBe('/designs/Oak.box.json');
    },
  );
});
