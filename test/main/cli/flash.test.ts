import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { toIntelHex } from '../../../src-core/build/image/hex';
import { compile } from '../../../src-core/run/compile';
import { idleProgram } from '../../support/board/idle-program';
import { plugIn } from '../../support/board/plug-in';
import { lacksVirtualBoard } from '../../support/board/virtual-board';
import { scratchFolder } from '../../support/scratch-folder';
import { cachesmith, cachesmithIn, CLI, scratchFile, SIMON, simonWith } from './run-cli';

const old = idleProgram(2048, 2);
const hexFile = (bytes = idleProgram(1000)) => scratchFile('program.hex', toIntelHex(bytes));

test.each([
  ['a design with an error', () => [simonWith('"D7"', '"D0"')], 'The design has'],
  ['a design for another board', () => [SIMON, '--board', 'nano'], 'is for an Arduino Uno'],
  ['a damaged HEX file', () => [scratchFile('a.hex', 'oops')], 'Intel HEX'],
  ['a program too large', () => [hexFile(idleProgram(31_000)), '--board', 'nano'], 'does not fit'],
  ['a missing port', () => [hexFile()], 'The port absent is not there'],
])('refuses %s', async (_, call, words) => {
  expect(await cachesmith('flash', ...call(), '--port', 'absent')).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});

describe.skipIf(lacksVirtualBoard())('on the virtual board', () => {
  test('uploads a design, and its backup puts the old program back', async () => {
    const board = await plugIn({ flash: old });
    const [before, home] = [await board.flash(), scratchFolder()];
    const { bytes } = compile(readFileSync(SIMON, 'utf8')).image;

    const { code, stdout, stderr } = await cachesmithIn(home, 'flash', SIMON, '--port', board.port);
    expect(code, stderr).toBe(0);
    expect(stderr).not.toContain('\r');
    expect((await board.flash()).slice(0, bytes.length)).toEqual(bytes);

    const listed = (await cachesmithIn(home, 'backups')).stdout;
    const [, id] = /^(\w{12}) {2}\d{4}-\d\d-\d\d \d\d:\d\d {2}Another sketch\n$/.exec(listed);
    expect(stdout).toContain(`${id}.backup.json`);
    expect((await cachesmithIn(home, 'restore', id, '--port', board.port)).code).toBe(0);
    expect(await board.flash()).toEqual(before);
  });

  test('is cancelled by Ctrl-C, and flash takes the backup that it names', async () => {
    const board = await plugIn({ flash: old });
    const child = spawn(
      process.execPath,
      [CLI, 'flash', hexFile(idleProgram(16_000)), '--port', board.port],
      {
        env: { ...process.env, CACHESMITH_DATA_DIR: scratchFolder() },
      },
    );
    const ending = Promise.all([text(child.stderr), once(child, 'close')]);
    await expect.poll(board.pagesWritten, { interval: 10 }).toBeGreaterThan(1);
    child.kill('SIGINT');
    const [stderr, [code]] = await ending;
    expect(code).toBe(1);

    const [, backup] = /^The upload was cancelled\. The board does nothing.* saved in (.*)\n$/.exec(stderr);
    expect((await cachesmith('flash', backup, '--port', board.port)).code).toBe(0);
    expect((await board.flash()).slice(0, old.length)).toEqual(old);
  });

  test.each([
    ['a corrupt page', { corruptPageAt: 384 }, /^The board did not keep what was written/],
    [
      'a wrong chip',
      { signature: [0x1e, 0x94, 0x06] },
      /^This board has an ATmega168, so nothing was written/,
    ],
    ['a silent board', { silent: true }, /^The board on \S+ does not answer\./],
  ])('%s ends in a plain sentence and exit 1', async (_, fault, sentence) => {
    const board = await plugIn({ flash: old, ...fault });
    const { code, stdout, stderr } = await cachesmith('flash', hexFile(), '--port', board.port);
    expect([code, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(sentence);
    expect(stderr.trimEnd()).not.toContain('\n');
  });

  test('shows progress on a terminal', async () => {
    const board = await plugIn({ flash: old });
    const places = { NODE: process.execPath, CLI, HEX: hexFile(), PORT: board.port };
    const script = scratchFile('flash.sh', 'exec "$NODE" "$CLI" flash "$HEX" --port "$PORT"');
    const { stdout } = await promisify(execFile)('socat', ['-u', `EXEC:sh ${script},pty,stderr`, 'STDOUT'], {
      env: { ...process.env, ...places, TERM: 'xterm', CACHESMITH_DATA_DIR: scratchFolder() },
    });
    expect(stdout).toMatch(/\[#+-+\] \d+% Writing.*Uploaded/s);
  });
});
