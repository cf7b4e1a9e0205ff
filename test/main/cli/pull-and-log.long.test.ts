import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { withValue } from '../../../src-core/base/path';
import { namesFor } from '../../../src-core/catalog/parts/roles';
import { compile } from '../../../src-core/run/compile';
import { withBox } from '../../../src-main/serial/connect-to-box';
import { compileSketch, lacksArduino } from '../../support/arduino';
import { plugIn } from '../../support/board/plug-in';
import { lacksVirtualBoard } from '../../support/board/virtual-board';
import { exampleText } from '../../support/boxes';
import { playedLog } from '../../support/played-log';
import { scratchFolder } from '../../support/scratch-folder';
import { cachesmith, cachesmithIn, scratchFile, SIMON } from './run-cli';

const { design, image } = compile(readFileSync(SIMON, 'utf8'));
const designIn = (file) => compile(readFileSync(file, 'utf8')).design;

describe.skipIf(lacksVirtualBoard())('on the virtual board', () => {
  test.each([{}, { resetsOnOpen: false, split: true, noisy: true }, { bootloader: 'old' }])(
    'pull and log give back what the box holds (%o)',
    async (options) => {
      const { port } = await plugIn({ flash: image.bytes, ...options });
      const path = ['stages', 0, 'echoMs'];
      await withBox(port, async (box) => {
        await box.tune([{ path, value: 400 }]);
        await box.restoreLog(playedLog(design));
      });
      const out = join(scratchFolder(), 'pulled.box.json');
      expect((await cachesmith('pull', '--port', port, '--out', out)).code).toBe(0);
      expect(designIn(out)).toEqual(withValue(design, path, 400));
      expect((await cachesmith('log', '--port', port)).stdout).toMatch(
        /^Power-ups: 2\d\nGames: 14\nWins: 3\nBest score: 5\nLost at stage 1, level 4: 11\n$/,
      );
    },
  );

  test('pull overwrites only with --force', async () => {
    const { port } = await plugIn({ flash: image.bytes });
    const out = scratchFile('mine.box.json', 'mine');
    const { code, stderr } = await cachesmith('pull', '--port', port, '--out', out);
    expect([code, stderr, readFileSync(out, 'utf8')]).toEqual([
      1,
      expect.stringContaining('--force'),
      'mine',
    ]);
    expect((await cachesmith('pull', '--port', port, '--out', out, '--force')).code).toBe(0);
    expect(designIn(out)).toEqual(design);
  });

  test('log --clear prints the log a last time, and the clearing outlasts a power cut', async () => {
    const board = await plugIn({ flash: image.bytes });
    await withBox(board.port, (box) => box.restoreLog(playedLog(design)));
    expect((await cachesmith('log', '--port', board.port, '--clear')).stdout).toMatch(/Games: 14.*cleared/s);
    await board.cutPower();
    expect((await cachesmith('log', '--port', board.port)).stdout).toMatch(/Games: 0\n.*score: 0\n$/s);
  });

  test('log and the backups tell of a stuck key and a reset loop', async () => {
    const [home, { port }] = [scratchFolder(), await plugIn({ flash: image.bytes })];
    const [key] = namesFor(design.parts, 'key');
    await withBox(port, (box) => box.restoreLog(Uint8Array.of(...playedLog(design), 0, 1, 2)));
    const { stdout } = await cachesmith('log', '--port', port);
    expect(stdout).toContain(`The box set "${key}" aside, since it was stuck or flickering. Dry it`);
    expect(stdout).toMatch(/reset loop 2 times.*Change the battery/);
    await cachesmithIn(
      home,
      'flash',
      scratchFile('other.box.json', exampleText('morse-key')),
      '--port',
      port,
    );
    expect((await cachesmithIn(home, 'backups')).stdout).toContain(`a note that "${key}" was stuck`);
  });

  test('a damaged box is called so', async () => {
    const { port } = await plugIn({ flash: image.bytes.with(-1, image.bytes.at(-1) ^ 1) });
    expect(await cachesmith('log', '--port', port)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('damaged'),
    });
  });

  test.skipIf(lacksArduino())('a hand-built box has no design to pull', async () => {
    const { port } = await plugIn({ flash: (await compileSketch(design)).flash });
    const out = join(scratchFolder(), 'pulled.box.json');
    const { code, stderr } = await cachesmith('pull', '--port', port, '--out', out);
    expect([code, stderr, existsSync(out)]).toEqual([1, expect.stringContaining('hand-built'), false]);
  });
});
