import { describe, expect, test } from 'vitest';
import { buildImage } from '../../../src-core/build/image/build-image';
import { forBoard } from '../../../src-core/design/box/ring';
import { plugIn } from '../../support/board/plug-in';
import { lacksVirtualBoard } from '../../support/board/virtual-board';
import { built, example } from '../../support/boxes';
import { lacks } from '../../support/needs';
import { openStudio } from '../../support/studio/page';

describe.skipIf(lacks('chromium') || lacksVirtualBoard())('a ring of boards', () => {
  test('is uploaded board by board, each with its number', { timeout: 400_000 }, async () => {
    const file = example('ring-boards', ({ parts }) => (parts.ring.boards = 3));
    const { home, button, dialog, typePort, boardStatus } = await openStudio({ text: JSON.stringify(file) });
    await button('Upload').click();
    await typePort(`${home}/absent`, 'Upload');
    await dialog.getByRole('alert').getByText('is not there').waitFor();

    for (const number of [1, 2, 3]) {
      await dialog.getByText(`Upload to board ${number} of 3`).waitFor();
      const board = await plugIn();
      await typePort(board.port, 'Upload');
      await button(`Board ${number}, done`).waitFor({ timeout: 120_000 });
      const { bytes } = buildImage(forBoard(built(file).design, number));
      expect((await board.flash()).slice(0, bytes.length)).toEqual(bytes);
      if (number === 1) {
        const again = await plugIn(await board.unplug());
        await typePort(again.port, 'Upload');
        await dialog.getByText('That is still board 1').waitFor();
        expect([await again.pagesWritten(), await button('Board 2, done').count()]).toEqual([0, 0]);
        await again.stop();
      }
      if (number === 2) {
        await button('Board 2, done').click();
        await typePort(`${home}/absent`, 'Upload');
        await dialog.getByRole('alert').getByText('is not there').waitFor();
        expect(await button('Board 2, done').count()).toBe(0);
        await typePort(board.port, 'Upload');
        await button('Board 2, done').waitFor({ timeout: 120_000 });
      }
      if (number < 3) await board.stop();
    }
    await dialog.getByText('All 3 boards are ready').waitFor();
    await button('Close').click();
    await boardStatus.getByText('board 3 and design agree').waitFor();
  });
});
