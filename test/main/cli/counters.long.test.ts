import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { plugIn } from '../../support/board/plug-in';
import { lacksVirtualBoard } from '../../support/board/virtual-board';
import { benchOf, built } from '../../support/boxes';
import { keeper, playedKeeper, startedWith } from '../../support/kept';
import { scratchFolder } from '../../support/scratch-folder';
import { send, withDesign } from '../flashing/uploading';
import { cachesmithIn, scratchFile } from './run-cli';

async function playedBoard() {
  const board = await plugIn({
    flash: built(keeper()).image.bytes,
    eeprom: playedKeeper().chip.eeprom.memory,
  });
  const home = scratchFolder();
  return { board, home, call: (...words) => cachesmithIn(home, ...words, '--port', board.port) };
}
const lines = (visits, debt) => `Kept counter visits: ${visits}\nKept counter debt: ${debt}\n`;

describe.skipIf(lacksVirtualBoard())('kept counters', () => {
  test('are shown and set, and a wrong name sets none', async () => {
    const { board, call } = await playedBoard();
    expect(await call('counters', 'debt=1', 'vists=5')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Did you mean visits?'),
    });
    expect((await call('counters', 'Visits=-99')).stdout).toBe(lines(-99, -305));
    await board.cutPower();
    expect((await call('log')).stdout).toContain(lines(-99, -305));
    expect((await call('counters', '--reset', 'visits=3')).stdout).toBe(lines(3, -5));
  });

  test('follow a rename, and come back from the backup with a negative tweak', async () => {
    const { home, call } = await playedBoard();
    expect((await call('tweak', 'counters.plain.start=-12')).code).toBe(0);
    const renamed = keeper({ visits: 'guests' });
    renamed.counters.debt.kept = false;
    const { stdout } = await call(
      'flash',
      scratchFile('renamed.box.json', JSON.stringify({ format: 1, ...renamed })),
    );
    expect(stdout).toContain(
      '"visits" goes on as "guests", from 2. The box no longer keeps "debt" that stood at -305.',
    );
    expect((await call('counters')).stdout).toBe('Kept counter guests: 2\n');

    const backup = /saved in (.*)/.exec(stdout)[1];
    expect(JSON.parse(readFileSync(backup, 'utf8'))).toMatchObject({
      format: 2,
      counters: [{ name: 'visits', value: 2 }, {}],
    });
    expect((await call('restore', backup)).code).toBe(0);
    const out = join(home, 'pulled.box.json');
    expect((await call('pull', '--out', out)).stdout).toContain(lines(2, -305));
    expect(JSON.parse(readFileSync(out, 'utf8')).counters.plain).toEqual({ start: -12 });
  });

  test('do not come back after a design of the same box that had none', async () => {
    const without = built(keeper({ counters: undefined, rules: [], cues: {} }));
    const board = await plugIn({ flash: without.image.bytes, eeprom: playedKeeper().chip.eeprom.memory });
    vi.stubEnv('CACHESMITH_DATA_DIR', scratchFolder());
    await send(board, withDesign(built(keeper())));
    expect(startedWith(benchOf(keeper()), await board.eeprom())).toBe('0 7 -5');
  });
});
