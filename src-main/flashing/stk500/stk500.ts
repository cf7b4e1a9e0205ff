/** Uploads through the serial bootloaders of the classic Arduinos. */
import { setTimeout as sleep } from 'node:timers/promises';
import { BOARDS } from '../../../src-core/catalog/boards/list';
import { LINK_BAUD } from '../../serial/connect-to-box';
import type { Bootloader, UploadMethod, Visit } from '../common/upload-method';
import { withAvrgirl } from './avrgirl';
import { identifyBoard } from './bootloaders';
import { refuseHexOfOtherChip } from './built-for';
import { BOX_START_MS, type OpenBootloader } from './enter-bootloader';
import { readFlash } from './read-flash';
import { writePages } from './write-pages';

export const stk500: UploadMethod = {
  refuseOtherHex: (hex, board) => refuseHexOfOtherChip(hex, BOARDS[board].upload.pageBytes),
  withBootloader: (visit, work) => withAvrgirl(visit, (opened) => work(bootloaderOf(opened, visit))),
};

function bootloaderOf({ wire, commands, kind }: OpenBootloader, visit: Visit): Bootloader {
  const board = identifyBoard(kind, visit);
  const { flashBytes, upload } = BOARDS[board.name];
  return {
    board,
    read: (reading) => readFlash(commands, reading, { flashBytes, pageBytes: upload.pageBytes }),
    write: (writing) => writePages(commands, writing, upload.pageBytes),
    keepAliveDuring: (work) => commands.keepAliveDuring(work),
    leave: () => commands.leaveProgramming(),
    // The port stays open, since opening it again would reset the board.
    async wireToProgram() {
      await sleep(kind.lingersMs + BOX_START_MS);
      await wire.setBaud(LINK_BAUD);
      return wire;
    },
  };
}
