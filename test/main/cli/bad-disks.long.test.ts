import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeDesign } from '../../../src-core/design/file/write-design';
import { compile } from '../../../src-core/run/compile';
import { withBox } from '../../../src-main/serial/connect-to-box';
import { plugIn } from '../../support/board/plug-in';
import { lacksVirtualBoard } from '../../support/board/virtual-board';
import { lacksMounts } from '../../support/needs';
import { playedLog } from '../../support/played-log';
import { DISK_FAULTS, smallDisk } from '../../support/small-disk';
import { cachesmith, cachesmithOn, SIMON, simonWith } from './run-cli';

const { design, image } = compile(readFileSync(SIMON, 'utf8'));
const failedWith = (words) => ({ code: 1, stdout: '', stderr: expect.stringContaining(words) });

describe.skipIf(lacksMounts() || lacksVirtualBoard())('on a bad disk', () => {
  test.each(DISK_FAULTS)('pull --force says that %s, and the old design stays', async (words, spoil) => {
    expect(writeDesign(design).length).toBeGreaterThan(4096);
    const [disk, { port }] = [await smallDisk(), await plugIn({ flash: image.bytes })];
    writeFileSync(disk.outside('oak.box.json'), 'mine');
    spoil(disk);
    const out = join(disk.folder, 'oak.box.json');
    expect(await cachesmithOn(disk, 'pull', '--port', port, '--out', out, '--force')).toEqual(
      failedWith(words),
    );
    expect(readFileSync(disk.outside('oak.box.json'), 'utf8')).toBe('mine');
    expect(disk.files()).toEqual(['oak.box.json']);
  });

  test.each(DISK_FAULTS)(
    'flash says that %s, and leaves the board that it cannot save',
    async (words, spoil) => {
      const [disk, board] = [await smallDisk(), await plugIn({ flash: image.bytes })];
      spoil(disk);
      const changed = simonWith('"gapMs": 2000', '"gapMs": 500');
      const result = await cachesmithOn(disk, 'flash', changed, '--port', board.port);
      expect(result).toEqual(failedWith(words));
      expect(result.stderr).toContain('The board was left as it is');
      expect(result.stderr).not.toMatch(/choose/i);
      expect([await board.pagesWritten(), disk.files()]).toEqual([0, []]);
    },
  );

  test.each(DISK_FAULTS)('build says that %s, and the last build stays whole', async (words, spoil) => {
    const disk = await smallDisk();
    const build = (file) => cachesmithOn(disk, 'build', file, '--out', disk.folder);
    const changed = simonWith('"gapMs": 2000', '"gapMs": 500');
    await build(SIMON);
    const [files, hex] = [disk.files(), disk.outside(disk.files().find((name) => name.endsWith('.hex')))];
    const oldHex = readFileSync(hex, 'utf8');
    // There is room for the first file, which must not be replaced without the others.
    spoil({ ...disk, fill: () => disk.fill(oldHex.length + 8192) });
    expect(await build(changed)).toEqual(failedWith(words));
    expect([disk.files(), readFileSync(hex, 'utf8')]).toEqual([files, oldHex]);

    disk.mend();
    expect((await build(changed)).code).toBe(0);
  });

  test('log --clear clears nothing when its output is cut short', async () => {
    const [disk, { port }] = [await smallDisk(), await plugIn({ flash: image.bytes })];
    await withBox(port, (box) => box.restoreLog(playedLog(design)));
    // The last line begins in the file's last block, and does not fit it.
    writeFileSync(disk.outside('visits'), Buffer.alloc(4096 - 60));
    disk.fill(0);
    const launcher = [...disk.launcher, 'sh', '-c', '"$@" >> "$0"', join(disk.folder, 'visits')];
    expect(await cachesmithOn({ ...disk, launcher }, 'log', '--port', port, '--clear')).toEqual(
      failedWith('the disk is full'),
    );
    expect((await cachesmith('log', '--port', port)).stdout).toContain('Games: 14');
  });
});
