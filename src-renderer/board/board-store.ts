/** The real board: which one the owner picked, and what it holds. */
import { create } from 'zustand';
import type { UploadOutcome } from '../../src-core/contract/box';
import type { BoardState, UploadProgress } from '../../src-core/contract/contract';
import { ringOf } from '../../src-core/design/ring';
import type { Design } from '../../src-core/design/schema';
import { useDocument } from '../document/document-store';
import { host, onHostEvent } from '../host/host';
import { attempt, dismissNotice, notify } from '../widgets/notice';

export interface BoardStore {
  /** Only ever set by the owner. No port is opened before that. */
  port?: string;
  board: BoardState;
  isConnecting: boolean;
  /** Whether the port is open as plain text, for the serial monitor. */
  isListening: boolean;
  /** Present during an upload. */
  progress?: UploadProgress;
}

const NOT_CONNECTED: BoardState = { isConnected: false };
const IDLE = { board: NOT_CONNECTED, isConnecting: false, isListening: false, progress: undefined };

export const useBoard = create<BoardStore>(() => IDLE);

/** With its tweaks. A hand-built or damaged box has none. */
export const designOnBox = ({ board }: BoardStore): Design | undefined =>
  board.isConnected ? board.design : undefined;

/** Counts what the owner asked of the board, so that the answer to an older request is not shown. */
let latestRequest = 0;

export function beginBoardJob(meanwhile: Partial<BoardStore>): (outcome?: Partial<BoardStore>) => void {
  const request = ++latestRequest;
  useBoard.setState({ ...IDLE, ...meanwhile });
  return (outcome) => {
    if (request === latestRequest) useBoard.setState({ ...IDLE, ...outcome });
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
  const finish = beginBoardJob({ port, isConnecting: true });
  finish({ board: (await attempt(() => host.connect({ port }))) ?? NOT_CONNECTED });
}

export async function disconnect(): Promise<void> {
  beginBoardJob({ port: undefined });
  await attempt(() => host.disconnect({}));
}

/** The number of the connected board, if it is one of a ring. */
export function connectedNumber(): number | undefined {
  const design = designOnBox(useBoard.getState());
  return design && ringOf(design)?.number;
}

async function transfer(port: string, request: () => Promise<UploadOutcome>): Promise<UploadOutcome> {
  dismissNotice();
  const before = useBoard.getState();
  const finish = beginBoardJob({ port, progress: { step: 'connecting', fraction: 0 } });
  try {
    const outcome = await request();
    finish({ board: outcome.board });
    return outcome;
  } catch (failure) {
    finish({ board: { isConnected: false, reason: (failure as Error).message } });
    // The box may well be untouched, as after an early cancel.
    if (before.board.isConnected && before.port === port) void connect(port);
    throw failure;
  }
}

/** Runs any kind of upload, and tells the owner how it ended. `done` opens the good news. */
export async function transferAndTell(
  port: string,
  done: string,
  request: () => Promise<UploadOutcome>,
): Promise<void> {
  const outcome = await attempt(() => transfer(port, request));
  if (!outcome) return;
  const backup = outcome.isBackedUp ? ' What it held before is under Backups.' : '';
  notify({ message: `${done} and checked: ${outcome.boardLabel}.${backup}` });
}

const designUpload = (port: string, number?: number) => (): Promise<UploadOutcome> =>
  host.upload({ port, text: useDocument.getState().text, number });

/** Leaves a failure to the caller. `number` is for a board of a ring. */
export const sendDesign = (port: string, number?: number): Promise<UploadOutcome> =>
  transfer(port, designUpload(port, number));

export const upload = (port: string, number?: number): Promise<void> =>
  transferAndTell(port, 'Uploaded', designUpload(port, number));

export const cancelUpload = (): void => void attempt(() => host.cancelUpload({}));

/** The last build of a sketch that the owner has changed by hand. */
export const uploadSketch = (port: string, handle: number): Promise<void> =>
  transferAndTell(port, 'Your sketch is uploaded', () => host.uploadSketch({ port, handle }));
