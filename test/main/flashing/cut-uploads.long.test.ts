import { describe, expect, test } from 'vitest';
import { listBackups } from '../../../src-main/flashing/upload';
import { withBox } from '../../../src-main/serial/connect-to-box';
import { plugIn } from '../../support/board/plug-in';
import { lacksVirtualBoard } from '../../support/board/virtual-board';
import { QUICKER, send, SIMON, start, useScratchBackups } from './uploading';

useScratchBackups();

const STEPS = ['connecting', 'saving', 'writing', 'verifying', 'starting'];

describe.skipIf(lacksVirtualBoard())('an upload that is cut', () => {
  test.each([...STEPS.map((step) => [step, 'optiboot']), ['writing', 'old']])(
    'by an unplug while %s (%s) is mended by the next, and loses nothing',
    async (when, bootloader) => {
      const board = await plugIn({ flash: SIMON.bytes, bootloader });
      const said = { board: bootloader === 'old' ? 'proMini' : 'uno' };
      await withBox(board.port, (box) => box.tune([{ path: ['stages', 0, 'echoMs'], value: 400 }]));
      let unplugged;
      const onProgress = ({ step }) => step === when && (unplugged ??= board.unplug());
      // serialport does not always notice a lost terminal before the next write.
      await expect(send(board, QUICKER, { ...said, onProgress })).rejects.toThrow(
        /unplugged|is not there|stopped answering/,
      );

      const again = await plugIn(await unplugged);
      await send(again, QUICKER, said);
      expect(await start(again, QUICKER.bytes.length)).toEqual(QUICKER.bytes);
      expect(await listBackups()).toMatchObject([{ description: expect.stringContaining('1 tuned value') }]);
    },
  );
});
