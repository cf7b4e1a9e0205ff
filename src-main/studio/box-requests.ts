import type { BoxResults } from '../../src-core/contract/box';
import type { Requests, StudioEvent } from '../../src-core/contract/contract';
import { decodeLog } from '../../src-core/link/play-log';
import { listBackups } from '../flashing/upload';
import { NO_BOARD_HINT } from '../serial/list-ports';
import { watchPorts } from '../serial/watch-ports';
import type { BoardSession } from './board-session';

interface BoxRequests {
  requests: Pick<Requests, keyof BoxResults>;
  stopWatchingPorts: () => void;
}

export function serveBox(board: BoardSession, emit: (event: StudioEvent) => void): BoxRequests {
  let stopWatching: (() => void) | undefined;
  return {
    stopWatchingPorts: () => stopWatching?.(),
    requests: {
      // Begun afresh, so that a window that has just opened is told of the ports at once.
      watchPorts() {
        stopWatching?.();
        stopWatching = watchPorts(({ ports, hint = NO_BOARD_HINT }) => emit({ type: 'ports', ports, hint }));
        return Promise.resolve();
      },
      cancelUpload: () => Promise.resolve(board.cancelUpload()),
      // An Uno has the most room. A smaller board refuses once it has been told apart.
      uploadHex: ({ port, hex }) => board.upload(port, { board: 'uno', hex }),
      listBackups,
      restoreBackup: ({ port, id }) => board.restore(port, id),
      isBoxSaving: () => board.isSaving(),
      jumpTo: ({ stage }) => board.withBox(({ controls }) => controls.jumpTo(stage)),
      forceWin: () => board.withBox(({ controls }) => controls.forceWin()),
      restartBox: () => board.withBox(({ controls }) => controls.restart()),
      testPart: ({ probe }) => board.withBox(({ controls }) => controls.test(probe)),
      watchBox: ({ isWanted }) => board.withBox(({ controls }) => controls.watch(isWanted)),
      readLog: () => board.withBox(async (box) => decodeLog(await box.readLog(), box.design)),
      clearLog: () => board.withBox((box) => box.clearLog()),
      listen: ({ port, baud }) => board.listen(port, baud),
      sendLine: ({ line }) => Promise.resolve(board.sendLine(line)),
      stopListening: () => board.stopListening(),
    },
  };
}
