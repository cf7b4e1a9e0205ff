import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { compile } from '../../../src-core/run/compile';
import { decodeLog } from '../../../src-core/run/link/play-log';
import { readBackup } from '../../../src-main/flashing/backups/store';
import { listBackups, restoreBackup } from '../../../src-main/flashing/upload';
import { withBox } from '../../../src-main/serial/connect-to-box';
import { compileSketch, lacksArduino } from '../../support/arduino';
import { idleProgram } from '../../support/board/idle-program';
import { plugIn } from '../../support/board/plug-in';
import { lacksVirtualBoard } from '../../support/board/virtual-board';
import { exampleText } from '../../support/boxes';
import { playedLog } from '../../support/played-log';
import { fresh, old, QUICKER, send, SIMON, simonWith, start, useScratchBackups } from './uploading';

useScratchBackups();

describe.skipIf(lacksVirtualBoard())('on the virtual board', () => {
  const tweaks = [{ path: ['stages', 0, 'echoMs'], value: 400 }];
  const stateOf = ({ port }) =>
    withBox(port, async (box) => ({
      echoMs: box.design?.stages[0].echoMs,
      ...decodeLog(await box.readLog(), box.design),
    }));

  async function playedSimon(options?) {
    const board = await plugIn({ flash: SIMON.bytes, ...options });
    await withBox(board.port, async (box) => {
      await box.tune(tweaks);
      await box.restoreLog(playedLog(box.design));
    });
    return board;
  }

  test.each([
    ['optiboot', 'uno'],
    ['old', 'proMini'],
    // The first look is too short for this bootloader, so the box is found by its flash.
    ['old', 'uno'],
  ])('a design comes back with its tweaks and log (%s, said to be %s)', async (bootloader, said) => {
    const board = await playedSimon({ bootloader });
    const other = simonWith(/"name": ".*"/, '"name": "Another box"');
    const { backupPath } = await send(board, other, { board: said });
    expect(await stateOf(board)).toMatchObject({ echoMs: 150, games: 0 });

    const [{ id, description }] = await listBackups();
    expect(description).toMatch(/^The box ".+", with 1 tuned value and a log of 14 games$/);
    expect(compile(JSON.parse(readFileSync(backupPath, 'utf8')).design).design.stages[0].echoMs).toBe(400);
    await restoreBackup({ port: board.port, backup: id });
    expect(await start(board, SIMON.bytes.length)).toEqual(SIMON.bytes);
    expect(await stateOf(board)).toMatchObject({ echoMs: 400, games: 14, losses: [{ stage: 0, count: 11 }] });
    expect((await listBackups()).map(({ description }) => description)).toEqual([
      'The box "Another box"',
      description,
    ]);
  });

  test.each([
    ['a new timing', QUICKER],
    ['the same design', SIMON],
    ['the same design as a HEX file', SIMON.bytes],
  ])('an upload of %s saves and clears the tweaks, and keeps the log', async (_, contents) => {
    const board = await playedSimon();
    const { backupPath } = await send(board, contents);
    expect((await readBackup(backupPath)).tweaks).toEqual(tweaks);
    expect(await stateOf(board)).toMatchObject({ echoMs: 150, games: 14 });
  });

  test('a sketch is saved whole, so it comes back after a longer program too', async () => {
    const board = await plugIn({ flash: old });
    const { backupPath } = await send(board, fresh);
    await send(board, idleProgram(2500, 3));
    await restoreBackup({ port: board.port, backup: backupPath });
    expect(await start(board, old.length)).toEqual(old);
  });

  test('the remains of a first page that was cut are not taken for a sketch', async () => {
    const board = await plugIn({ flash: Uint8Array.of(...Array(128).fill(0xff), ...old) });
    await send(board);
    expect(await listBackups()).toMatchObject([{ kind: 'remains' }]);
  });

  test.skipIf(lacksArduino())('a hand-built box comes back with its log', async () => {
    const { design } = compile(exampleText('simon'));
    const board = await plugIn({ flash: (await compileSketch(design)).flash });
    await withBox(board.port, (box) => box.restoreLog(playedLog(design)));
    const { backupPath } = await send(board, fresh);
    const { flash } = await board.unplug();

    const another = await plugIn({ flash });
    await restoreBackup({ port: another.port, backup: backupPath });
    expect(await stateOf(another)).toMatchObject({ echoMs: undefined, games: 14 });
  });
});
