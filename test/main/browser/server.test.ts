import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { basename, join } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { REQUEST_NAMES } from '../../../src-core/studio/contract/contract';
import { scratchFolder } from '../../support/scratch-folder';
import { SIMON_TEXT, startHost } from '../../support/studio/host';

/** Talks to the host as its page does, unless `headers` says otherwise. */
async function startClient(options?) {
  const host = await startHost(options);
  const { hostname, port, hash } = new URL(host.address);
  const send = (path, { body = undefined, headers = {} } = {}) =>
    new Promise((resolve, reject) => {
      const method = body === undefined ? 'GET' : 'POST';
      const given = Object.entries({ authorization: `Bearer ${hash.slice(1)}`, ...headers });
      const allHeaders = Object.fromEntries(given.filter(([, value]) => value !== undefined));
      const sent = request({ hostname, port, path, method, headers: allHeaders, agent: false }, resolve);
      sent.on('error', reject).end(body);
      onTestFinished(() => void sent.destroy());
    });
  const ask = async (name, argument = {}) =>
    JSON.parse(await readAll(await send(`/api/${name}`, { body: JSON.stringify(argument) })));
  /** Makes a request that opens the file dialog, and returns once it shows. */
  const choose = async (name, argument?) => {
    const events = await send('/api/events');
    const result = ask(name, argument);
    const { chooser } = JSON.parse(
      await new Promise((resolve) => events.on('error', resolve).once('data', resolve)),
    );
    return { chooser, result };
  };
  return { ...host, hostname, port, send, ask, choose };
}

describe('the browser host', () => {
  test('answers only its own page, on loopback, with the token', async () => {
    const { send, hostname, port } = await startClient();
    const status = async (headers) => (await send('/api/openFirst', { body: '{}', headers })).statusCode;
    expect(hostname).toBe('127.0.0.1');
    expect(await status({ origin: `http://127.0.0.1:${port}` })).toBe(200);
    expect(await status({ authorization: '' })).toBe(401);
    expect(await status({ authorization: 'Bearer wrong' })).toBe(401);
    expect(await status({ host: `elsewhere.example:${port}` })).toBe(403);
    expect(await status({ origin: 'http://elsewhere.example' })).toBe(403);
    expect(await status({ origin: 'null' })).toBe(403);
    expect(await status({ origin: `http://127.0.0.1:${Number(port) + 1}` })).toBe(403);
    expect(await status({ host: `127.0.0.1.elsewhere.example:${port}` })).toBe(403);
    for (const name of REQUEST_NAMES) {
      const { statusCode } = await send(`/api/${name}`, {
        body: '{}',
        headers: { authorization: undefined },
      });
      expect(statusCode, name).toBe(401);
    }
    expect((await send('/api/events', { headers: { authorization: '' } })).statusCode).toBe(401);
    expect((await send('/', { headers: { host: 'elsewhere.example' } })).statusCode).toBe(403);
  });

  test('serves its page under a strict policy, and no other file', async () => {
    const { send } = await startClient();
    const policy = (await send('/')).headers['content-security-policy'];
    expect(policy).toContain("default-src 'none'; script-src 'self';");
    expect(policy).toContain("frame-ancestors 'none'");
    for (const path of [
      '/../main/cli.js',
      '/assets/../../main/cli.js',
      '/assets/..%2f..%2fmain%2fcli.js',
      '/api/constructor',
    ]) {
      expect((await send(path)).statusCode, path).toBe(404);
    }
  });

  test('refuses arguments that break the contract', async () => {
    const { ask, send, file, onDisk } = await startClient();
    const refused = { failure: expect.stringContaining('cannot accept') };
    expect(await ask('open', { path: file })).toEqual(refused);
    expect(await ask('save', { handle: file, text: '', overwrite: true })).toEqual(refused);
    expect(await ask('tune', { tweaks: [{ path: 'sleepAfterMs', value: 1 }] })).toEqual(refused);
    expect(JSON.parse(await readAll(await send('/api/open', { body: '{' })))).toEqual(refused);
    expect((await send('/api/save', { body: '', headers: { 'content-length': 1e9 } })).statusCode).toBe(413);
    expect((await ask('save', { handle: 0, text: '', overwrite: true })).failure).toContain('not open');
    expect((await ask('upload', { port: join(file, 'port'), text: '{}' })).failure).toContain('has errors');
    expect(onDisk()).toBe(SIMON_TEXT);
  });

  test('takes no path in place of the id of a recent file, a backup, kept work or a port', async () => {
    const { ask, home } = await startClient({ hasFile: false });
    const diary = join(home, 'diary.json');
    const secret = JSON.stringify({ name: 'a', savedText: '', text: 'private', keptAt: 0 });
    writeFileSync(diary, secret);
    for (const [name, argument] of [
      ['openRecent', { id: diary }],
      ['readAgain', { handle: 0 }],
      ['lookAtFile', { handle: 0 }],
      ['readSketch', { handle: 0 }],
      ['restoreWork', { id: '../../diary' }],
      ['dropWork', { id: '../../diary' }],
      ['restoreBackup', { port: diary, id: diary }],
      ['listen', { port: diary, baud: 9600 }],
      ['upload', { port: diary, text: SIMON_TEXT }],
    ]) {
      expect(await ask(name, argument), name).toEqual({ failure: expect.not.stringContaining('private') });
    }
    expect(readFileSync(diary, 'utf8')).toBe(secret);
  });

  test('opens only a design that its dialog shows', async () => {
    const { ask, choose, home } = await startClient();
    const outside = scratchFolder();
    writeFileSync(join(outside, 'other.box.json'), SIMON_TEXT);
    writeFileSync(join(home, 'diary.txt'), 'private');
    mkdirSync(join(home, '.hidden'));
    symlinkSync(outside, join(home, 'way out'), 'junction');
    expect(await ask('answerChooser', { action: 'pickFile', name: 'simon.box.json' })).toHaveProperty(
      'failure',
    );

    const { chooser, result } = await choose('open');
    expect(chooser).toMatchObject({ folder: home, folders: [], designs: ['simon.box.json'], canGoUp: false });
    for (const answer of [
      { action: 'up' },
      { action: 'goToPlace', index: 5 },
      ...['..', '.hidden', 'way out'].map((name) => ({ action: 'enter', name })),
      ...['diary.txt', `../${basename(outside)}/other.box.json`].map((name) => ({
        action: 'pickFile',
        name,
      })),
    ]) {
      expect(await ask('answerChooser', answer)).toHaveProperty('failure');
    }
    await ask('answerChooser', { action: 'pickFile', name: 'simon.box.json' });
    expect((await result).value.text).toBe(SIMON_TEXT);
  });

  test('saves only as a design, in the folder that its dialog shows', async () => {
    const { ask, choose, home } = await startClient();
    const outside = scratchFolder();
    writeFileSync(join(home, 'diary.txt'), 'private');
    const { result } = await choose('saveAs', { name: 'oak', text: SIMON_TEXT });
    for (const name of [`../${basename(outside)}/oak`, '.profile', 'aux', 'a\u{202e}b']) {
      expect(await ask('answerChooser', { action: 'replaceFile', name })).toHaveProperty('failure');
    }
    await ask('answerChooser', { action: 'replaceFile', name: 'diary.txt' });
    expect((await result).value.path).toBe(join(home, 'diary.txt.box.json'));
    expect(readFileSync(join(home, 'diary.txt'), 'utf8')).toBe('private');
    expect(existsSync(join(outside, 'oak.box.json'))).toBe(false);
  });

  test('does not let one tab save over another, nor any over a newer format', async () => {
    const { ask, file, onDisk } = await startClient();
    const [one, other] = [(await ask('openFirst')).value.file, (await ask('openFirst')).value.file];
    const save = ({ handle }, text, overwrite = false) => ask('save', { handle, text, overwrite });
    expect(await save(one, `// one\n${SIMON_TEXT}`)).toEqual({ value: 'saved' });
    expect(await save(other, `// other\n${SIMON_TEXT}`)).toEqual({ value: 'changedOnDisk' });

    writeFileSync(file, '{ "format": 2 }');
    expect((await save(one, SIMON_TEXT, true)).failure).toContain('left as it is');
    expect(onDisk()).toBe('{ "format": 2 }');
  });
});
