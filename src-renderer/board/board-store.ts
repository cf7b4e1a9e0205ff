/** The real board: which one the owner picked, and what it holds. */
import { create } from 'zustand';
import { ringOf } from '../../src-core/design/ring';
import type { BoardState, UploadProgress } from '../../src-core/studio/contract';
import { useDocument } from '../document/document-store';
import { host, onHostEvent } from '../host/host';
import { attempt, dismissNotice, notify } from '../widgets/notice';

interface BoardStore {
  /** Only ever set by the owner. No port is opened before that. */
  port?: string;
  board: BoardState;
  isConnecting: boolean;
  /** Present during an upload. */
  progress?: UploadProgress;
}

const NOT_CONNECTED: BoardState = { isConnected: false };

export const useBoard = create<BoardStore>(() => ({ board: NOT_CONNECTED, isConnecting: false }));

/** Counts what the owner asked of the board, so that the answer to an older request is not shown. */
let latestRequest = 0;

function begin(state: Partial<BoardStore>): (outcome?: BoardState) => void {
  const request = ++latestRequest;
  useBoard.setState({ board: NOT_CONNECTED, isConnecting: false, ...state });
  return (board = NOT_CONNECTED) => {
    if (request === latestRequest) useBoard.setState({ board, isConnecting: false, progress: undefined });
  };
}

export function followBoard(): void {
  onHostEvent((event) => {
    const { board, progress } = useBoard.getState();
    if (event.type === 'uploadProgress' && progress) useBoard.setState({ progress: event.progress });
    if (event.type !== 'board' || !board.isConnected) return;
    // Events and replies can overtake each other, so the box's design is taken from replies alone.
    useBoard.setState({
      board: event.board.isConnected ? { ...board, status: event.board.status } : event.board,
    });
  });
}

export async function connect(port: string): Promise<void> {
  const finish = begin({ port, isConnecting: true });
  finish(await attempt(() => host.connect({ port })));
}

export async function disconnect(): Promise<void> {
  const finish = begin({ port: undefined });
  finish(await attempt(() => host.disconnect({})));
}

/** The number of the connected board, if it is one of a ring. */
export function connectedNumber(): number | undefined {
  const { board } = useBoard.getState();
  return board.isConnected && board.design ? ringOf(board.design)?.number : undefined;
}

/** Resolves to the path of the backup, if one was needed. `number` is for a board of a ring. */
export async function sendDesign(port: string, number?: number): Promise<{ backupPath?: string }> {
  dismissNotice();
  const finish = begin({ port, progress: { step: 'connecting', fraction: 0 } });
  try {
    const { board, backupPath } = await host.upload({ port, text: useDocument.getState().text, number });
    finish(board);
    return { backupPath };
  } catch (failure) {
    finish();
    throw failure;
  }
}

export async function upload(port: string, number?: number): Promise<void> {
  const uploaded = await attempt(() => sendDesign(port, number));
  if (!uploaded) return;
  const saved = uploaded.backupPath ? ` What the board held before is saved in ${uploaded.backupPath}` : '';
  notify({ message: `Uploaded and checked.${saved}` });
}

/** The last build of a sketch that the owner has changed by hand. */
export async function uploadSketch(port: string, handle: number): Promise<void> {
  dismissNotice();
  const finish = begin({ port, progress: { step: 'connecting', fraction: 0 } });
  const done = await attempt(() => host.uploadSketch({ port, handle }));
  finish(done?.board);
  if (done)
    notify({
      message: `Your sketch is uploaded and checked. What the board held before is saved in ${done.backupPath}`,
    });
}
