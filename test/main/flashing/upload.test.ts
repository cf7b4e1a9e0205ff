import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SerialPort } from 'serialport';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { compile } from '../../../src-core/compile';
import { fromIntelHex, toIntelHex } from '../../../src-core/image/hex';
import { OwnerError } from '../../../src-core/owner-error';
import { Chip } from '../../../src-core/simulator/chip/chip';
import { flashPages } from '../../../src-main/flashing/avrgirl';
import { upload } from '../../../src-main/flashing/upload';
import { plugIn } from '../../support/plug-in';
import { idleProgram } from '../../support/programs';
import { scratchFolder } from '../../support/scratch-folder';
import { lacksVirtualBoard } from '../../support/virtual-board';

const old = idleProgram(2048, 2);
const fresh = idleProgram(1000);

const send = (board, contents = fresh, onProgress?) =>
  upload({ port: board.port, program: { board: 'uno', hex: toIntelHex(contents) }, onProgress });
const start = async (board, length) => (await board.flash()).slice(0, length);

async function failureOf(board, uploading) {
  const error = await uploading.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(OwnerError);
  expect(await board.isPortOpen()).toBe(false);
  return error.message;
}

beforeEach(() => {
  vi.stubEnv('CACHESMITH_DATA_DIR', scratchFolder());
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

describe.skipIf(lacksVirtualBoard())('an upload', () => {
  test('saves, writes and reads back, and tells how far it is', async () => {
    const board = await plugIn({ flash: old });
    const reports = [];
    const { backupPath } = await send(board, fresh, (progress) => reports.push(progress));

    expect(await start(board, 1000)).toEqual(fresh);
    expect(await board.isPortOpen()).toBe(false);
    expect([...fromIntelHex(readFileSync(backupPath, 'utf8'))]).toEqual([[0, old.slice(0, 1024)]]);
    const steps = new Set(reports.map(({ step }) => step));
    expect([...steps]).toEqual(['connecting', 'saving', 'writing', 'verifying', 'starting']);
    const fractions = reports.map(({ fraction }) => fraction);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBe(1);
  });

  test('takes a program of less than a page', async () => {
    const board = await plugIn();
    await send(board, idleProgram(9));
    expect(await start(board, 10)).toEqual(Uint8Array.of(...idleProgram(9), 0xff));
  });

  test('leaves the pages in a gap alone', async () => {
    const board = await plugIn({ flash: old });
    const page = idleProgram(128);
    await send(board, new Map([0, 1024].map((address) => [address, page])));

    const expected = old.slice();
    for (const address of [0, 1024]) expected.set(page, address);
    expect(await start(board, 2048)).toEqual(expected);
  });

  test('resets by DTR and RTS a board that opening does not reset', async () => {
    const board = await plugIn({ flash: old, resetsOnOpen: false });
    const set = vi.spyOn(SerialPort.prototype, 'set').mockImplementation(async ({ dtr }, done) => {
      if (dtr) await board.pressReset();
      done(null);
    });
    await send(board);
    expect(await start(board, 1000)).toEqual(fresh);
    expect(set.mock.calls.slice(0, 2).map(([lines]) => lines)).toEqual([
      { dtr: false, rts: false },
      { dtr: true, rts: true },
    ]);
  });

  test('catches a board that is reset by hand', async () => {
    const board = await plugIn({ flash: old, resetsOnOpen: false });
    await Promise.all([send(board), sleep(900).then(board.pressReset)]);
    expect(await start(board, 1000)).toEqual(fresh);
  });

  test('keeps the bootloader waiting for a slow disk', async () => {
    const board = await plugIn({ flash: old });
    const pages = new Map([[0, idleProgram(128)]]);
    const wire = await flashPages(board.port, 'uno', { pages, save: () => sleep(2000), onPage: vi.fn() });
    await wire.close();
    expect(await start(board, 128)).toEqual(pages.get(0));
  });

  test('writes nothing when the backup cannot be saved', async () => {
    const notAFolder = join(scratchFolder(), 'file');
    writeFileSync(notAFolder, '');
    vi.stubEnv('CACHESMITH_DATA_DIR', notAFolder);
    const board = await plugIn({ flash: old });
    expect(await failureOf(board, send(board))).toContain('could not be saved first');
    expect(await board.pagesWritten()).toBe(0);
  });

  test('writes nothing to another chip', async () => {
    const board = await plugIn({ flash: old, signature: [0x1e, 0x98, 0x01] });
    expect(await failureOf(board, send(board))).toContain('signature 1E9801');
    expect(await board.pagesWritten()).toBe(0);
  });

  test.each([0, 896])('finds one wrong bit in the page at %i', async (corruptPageAt) => {
    const board = await plugIn({ flash: old, corruptPageAt });
    expect(await failureOf(board, send(board))).toContain(`the page at address ${corruptPageAt} differs`);
  });

  test('names the backup when the board falls silent, and the next upload works', async () => {
    const board = await plugIn({ flash: old, silentAfterPages: 3 });
    expect(await failureOf(board, send(board))).toMatch(/stopped answering.*is saved in .*\.hex$/);
    await board.setFaults({});
    await send(board);
    expect(await start(board, 1000)).toEqual(fresh);
  });

  test.each([{ silentAfterPages: 3 }, { corruptPageAt: 896 }])(
    'that fails by %o leaves a board that runs neither program',
    async (fault) => {
      // sbi DDRD, 3; sbi PORTD, 3; rjmp to itself
      const opener = idleProgram(1000);
      opener.set([0x53, 0x9a, 0x5b, 0x9a, 0xff, 0xcf]);
      const drivesLock = (flash) => {
        const chip = new Chip({ flash });
        const outputs = [];
        chip.pin(3).onChange((output) => outputs.push(output));
        chip.run(20);
        return outputs.includes('high');
      };
      expect(drivesLock(opener)).toBe(true);

      const board = await plugIn({ flash: opener, ...fault });
      await failureOf(board, send(board, opener));
      expect(drivesLock(await board.flash())).toBe(false);
    },
  );

  test.each(['saving', 'writing', 'verifying'])(
    'ends in a sentence when unplugged while %s',
    async (when) => {
      const board = await plugIn({ flash: old });
      const uploading = send(board, idleProgram(4096), ({ step }) => step === when && board.stop());
      await expect(uploading).rejects.toThrow(/unplugged|stopped answering/);
    },
  );

  test('of a design fails when the box names another', async () => {
    const { image } = compile(readFileSync('resources/examples/simon.box.json', 'utf8'));
    const board = await plugIn({ flash: old });
    const program = { board: 'uno', image: { ...image, id: image.id ^ 1 } };
    expect(await failureOf(board, upload({ port: board.port, program }))).toContain('not with the design');
  });
});
