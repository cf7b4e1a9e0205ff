import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { compile } from '../../../src-core/run/compile';
import { connectToBox } from '../../../src-main/serial/connect-to-box';
import { idleProgram } from '../../support/board/idle-program';
import { plugIn } from '../../support/board/plug-in';
import { lacksVirtualBoard } from '../../support/board/virtual-board';
import { cachesmith, SIMON } from './run-cli';

const GAP = 'stages.0.levels.0.gapMs';

const plugInSimon = (options?) =>
  plugIn({ flash: compile(readFileSync(SIMON, 'utf8')).image.bytes, ...options });

async function designIn(board) {
  const box = await connectToBox(board.port);
  await box.close();
  return box.design;
}

describe.skipIf(lacksVirtualBoard())('tweak', () => {
  test.each([true, false])('outlasts a power cut (opening resets the board: %s)', async (resetsOnOpen) => {
    const board = await plugInSimon({ resetsOnOpen });
    const { code, stdout, stderr } = await cachesmith(
      ...['tweak', '--port', board.port, `${GAP}=500`, 'parts.latch.openDeg=150'],
    );
    await board.cutPower();
    expect(code, stderr).toBe(0);
    expect(stdout).toContain(`${GAP} = 500`);

    const design = await designIn(board);
    expect([design.stages[0].levels[0].gapMs, design.parts.latch.openDeg]).toEqual([500, 150]);
  });

  test('is cleared by an upload of the same design', async () => {
    const board = await plugInSimon();
    expect((await cachesmith('tweak', '--port', board.port, `${GAP}=500`)).code).toBe(0);
    expect((await cachesmith('flash', SIMON, '--port', board.port)).code).toBe(0);
    expect((await designIn(board)).stages[0].levels[0].gapMs).toBe(2000);
  });

  test.each([
    ['out of range', 'parts.latch.openDeg=181', '180'],
    ['that fails the checks', 'parts.latch.openDeg=90', 'angles are the same'],
    ['that needs an upload', 'format=1', 'cannot be tuned'],
    ['for no such place', 'stages.0.levels.9.gapMs=500', 'has no value'],
  ])('refuses a value %s, and saves none of the others', async (_, setting, words) => {
    const board = await plugInSimon();
    const { code, stdout, stderr } = await cachesmith('tweak', '--port', board.port, `${GAP}=500`, setting);
    expect([code, stdout]).toEqual([1, '']);
    expect(stderr).toContain(words);
    expect((await designIn(board)).stages[0].levels[0].gapMs).toBe(2000);
  });

  test('gives up on a board that runs something else, and leaves it whole', async () => {
    const board = await plugIn({ flash: idleProgram(512) });
    const before = await board.flash();
    const { code, stderr } = await cachesmith('tweak', '--port', board.port, `${GAP}=500`);
    expect(code).toBe(1);
    expect(stderr).toMatch(/answer/);
    expect(await board.flash()).toEqual(before);
  });
});
