import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { toIntelHex } from '../../../src-core/build/image/hex';
import { lacks } from '../needs';
import { idleProgram } from './idle-program';
import { plugIn } from './plug-in';
import { lacksVirtualBoard, startVirtualBoard } from './virtual-board';

const program = idleProgram(3000);

async function programWithAvrdude(options) {
  const board = await plugIn(options);
  const hex = join(dirname(board.port), 'program.hex');
  await writeFile(hex, toIntelHex(program));
  const call = ['-c', 'arduino', '-p', 'm328p', '-b', '115200', '-D', '-P', board.port, `-Uflash:w:${hex}:i`];
  const { code = 0, stderr } = await promisify(execFile)('avrdude', call).catch((error) => error);
  return { board, code, stderr };
}

describe.skipIf(lacksVirtualBoard() || lacks('avrdude'))('the virtual board', () => {
  test('is programmed by avrdude, which leaves the EEPROM and later pages alone', async () => {
    const before = idleProgram(4096, 2);
    const eeprom = Uint8Array.from({ length: 1024 }, (_, at) => at % 251);
    const { board, code, stderr } = await programWithAvrdude({ flash: before, eeprom });

    expect(code, stderr).toBe(0);
    const flash = await board.flash();
    expect(flash.slice(0, 3000)).toEqual(program);
    expect(flash.slice(3072, 4096)).toEqual(before.slice(3072));
    expect(await board.eeprom()).toEqual(eeprom);
    expect(await board.isPortOpen()).toBe(false);
  });

  test('shows avrdude a corrupt page', async () => {
    const { code, stderr } = await programWithAvrdude({ corruptPageAt: 256 });
    expect(code).toBe(1);
    expect(stderr).toMatch(/mismatch/);
  });

  test('shows avrdude another chip', async () => {
    const { code, stderr } = await programWithAvrdude({ signature: [0x1e, 0x94, 0x06] });
    expect(code).toBe(1);
    expect(stderr).toMatch(/0x1e9406/i);
  });

  test('takes its port with it when it stops', async () => {
    const board = await startVirtualBoard();
    await board.stop();
    expect(existsSync(board.port)).toBe(false);
    await expect(board.flash()).rejects.toThrow();
  });
});
