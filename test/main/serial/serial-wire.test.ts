import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { explainOpenError } from '../../../src-main/serial/port-errors';
import { SerialWire } from '../../../src-main/serial/serial-wire';
import { plugIn } from '../../support/board/plug-in';
import { lacksVirtualBoard } from '../../support/board/virtual-board';
import { scratchFolder } from '../../support/scratch-folder';

const open = (path) => SerialWire.open(path, 115_200);

test.each([
  ['Error: Permission denied, cannot open P', 'dialout'],
  ['Opening P: Access denied', 'another program'],
  ['Error: Device or resource busy, cannot open P', 'Wait'],
  ['Opening P: File not found', 'is not there'],
  ['Open (SetCommState): Unknown error code 31', 'CH340'],
  ['Error Resource temporarily unavailable Cannot lock port', 'another program'],
  ['Something new', 'could not be opened (Something new)'],
])('explains "%s"', (seen, words) => {
  expect(explainOpenError('P', new Error(seen)).message).toContain(words);
});

describe.skipIf(lacksVirtualBoard())('a serial wire', () => {
  test('refuses what is missing, or is no port', async () => {
    const file = join(scratchFolder(), 'notes.txt');
    await expect(open(file)).rejects.toThrow('is not there');
    writeFileSync(file, 'mine');
    await expect(open(file)).rejects.toThrow('is not a serial port');
  });

  test('refuses a port that is in use, until it is closed', async () => {
    const board = await plugIn();
    const wire = await open(board.port);
    const onClosed = vi.fn();
    wire.listen(() => undefined, onClosed);
    await expect(open(board.port)).rejects.toThrow('in use by another program');

    await Promise.all([wire.close(), wire.close()]);
    expect(await board.isPortOpen()).toBe(false);
    expect(onClosed).not.toHaveBeenCalled();
  });

  test('tells of a board that is unplugged between two reads, with nothing written to it', async () => {
    const path = join(scratchFolder(), 'port');
    const board = spawn('socat', ['-', `PTY,rawer,link=${path}`]);
    onTestFinished(() => void board.kill());
    await expect.poll(() => existsSync(path)).toBe(true);
    const wire = await open(path);
    const onClosed = vi.fn();
    wire.listen(() => undefined, onClosed);
    board.stdin.write('hello');
    await once(wire.port, 'data');
    board.kill('SIGKILL');
    // Holds Node up, so that its next read finds the port gone.
    while (existsSync(path));
    await expect.poll(() => onClosed.mock.calls.length).toBe(1);
  });

  test('tells of an unplugged board, and takes later calls quietly', async () => {
    const board = await plugIn();
    const wire = await open(board.port);
    const onClosed = vi.fn();
    wire.listen(() => undefined, onClosed);
    await board.stop();
    wire.write(Uint8Array.of(1));
    await expect.poll(() => onClosed.mock.calls.length, { timeout: 30_000 }).toBe(1);
    wire.write(Uint8Array.of(2));
    await expect(wire.close()).resolves.toBeUndefined();
  });
});
