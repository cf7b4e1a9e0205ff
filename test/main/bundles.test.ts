import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';

const OUT = resolve(import.meta.dirname, '../../out');

describe('the build', () => {
  function importsOf(file, found = new Set()) {
    for (const [, name] of readFileSync(join(OUT, 'main', file), 'utf8').matchAll(
      /^import (?:.* from )?"(.+)";$/gm,
    )) {
      if (!found.has(name) && found.add(name) && name.startsWith('./')) importsOf(name, found);
    }
    return found;
  }

  test('keeps Electron out of the command line', () => {
    expect(importsOf('desktop.js')).toContain('electron');
    expect(importsOf('cli.js')).not.toContain('electron');
  });

  test('leaves out the browser opener, which runs a script that lies beside it', () => {
    const chunks = readdirSync(join(OUT, 'main')).map((file) =>
      readFileSync(join(OUT, 'main', file), 'utf8'),
    );
    expect(chunks.some((chunk) => chunk.includes('import("open")'))).toBe(true);
  });

  test('makes a preload that a sandbox can run, which offers only named requests', async () => {
    let bridge;
    const electron = {
      contextBridge: { exposeInMainWorld: (_, exposed) => (bridge = exposed) },
      ipcRenderer: { invoke: async (...call) => call },
    };
    const sandboxRequire = (name) => (expect(name).toBe('electron'), electron);
    new Function('require', readFileSync(join(OUT, 'preload/preload.cjs'), 'utf8'))(sandboxRequire);
    expect(Object.keys(bridge)).toEqual(['requests', 'openDropped', 'onEvent']);
    expect(await bridge.requests.connect({ port: 'COM3' })).toEqual([
      'studio:request:connect',
      { port: 'COM3' },
    ]);
  });
});
