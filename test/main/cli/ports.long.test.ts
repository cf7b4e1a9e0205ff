/** The built command and the real serialport, on what a pseudo-terminal alone does not have. */
import { describe, expect, test } from 'vitest';
import { toIntelHex } from '../../../src-core/build/image/hex';
import { idleProgram } from '../../support/board/idle-program';
import { AS_PLAIN_USER, denyPort } from '../../support/board/permission';
import { plugIn } from '../../support/board/plug-in';
import { envWithResetLines } from '../../support/board/reset-lines';
import { fakeUsb } from '../../support/board/usb';
import { lacksVirtualBoard } from '../../support/board/virtual-board';
import { built, example } from '../../support/boxes';
import { lacks } from '../../support/needs';
import { cachesmithThrough, scratchFile, SIMON } from './run-cli';

const [sketch, fresh] = [idleProgram(500, 2), idleProgram(300)];
const box = built(example('simon')).image.bytes;
const hexFile = () => scratchFile('program.hex', toIntelHex(fresh));
const inEnv = (env) => ['env', ...Object.entries(env).map(([name, value]) => `${name}=${value}`)];

describe.skipIf(process.platform !== 'linux' || lacksVirtualBoard() || lacks('gcc'))('a port', () => {
  test('is listed by its USB id while it is plugged in, and one of a Mega is never opened', async () => {
    const [usb, board] = [fakeUsb(), await plugIn({ flash: sketch })];
    const run = (...call) => cachesmithThrough(inEnv(usb.env), ...call);
    const [mega, uno] = [usb.add('ttyACM0', '2341:0042', board), usb.add('ttyACM1', '2341:0043')];
    expect((await run('ports')).stdout.split('\n')).toEqual([
      `${uno}  Arduino Uno [2341:0043]`,
      `${mega}  Arduino Mega [2341:0042], which cannot run a box`,
      '',
    ]);
    expect((await run('flash', hexFile(), '--port', mega)).stderr).toContain('cannot run a box');
    expect(await board.pagesWritten()).toBe(0);

    for (const path of [mega, uno]) usb.remove(path);
    expect(await run('ports')).toMatchObject({ stdout: '', stderr: expect.stringContaining('No board was') });
  });

  test.each([
    ['a sketch behind Optiboot', { flash: sketch, resetLine: 'dtr' }],
    ['a running box', { flash: box, resetLine: 'dtr' }],
    [
      'the old bootloader, on a cable that has RTS instead',
      { flash: sketch, resetLine: 'rts', bootloader: 'old' },
    ],
  ])('resets by DTR %s, where opening it does not', async (_, options) => {
    const board = await plugIn({ ...options, resetsOnOpen: false });
    const launcher = inEnv(envWithResetLines(board));
    const { code, stderr } = await cachesmithThrough(launcher, 'flash', hexFile(), '--port', board.port);
    expect(code, stderr).toBe(0);
    expect((await board.flash()).slice(0, fresh.length)).toEqual(fresh);
  });

  test('without permission is explained by every command that opens it', async () => {
    const board = await plugIn({ flash: box });
    const allow = denyPort(board);
    const run = (...call) => cachesmithThrough(AS_PLAIN_USER, ...call, '--port', board.port);
    for (const call of [['flash', SIMON], ['pull', '--out', 'mine.box.json'], ['log']]) {
      expect(await run(...call), call[0]).toEqual({
        code: 1,
        stdout: '',
        stderr: expect.stringMatching(/^The port \S+ is not open to your user account\. Join .*dialout.*\n$/),
      });
    }
    allow();
    expect((await run('log')).code).toBe(0);
  });
});
