import { create } from 'zustand';
import type { Design } from '../../src-core/design/schema';
import type { KeyPlace } from '../../src-core/studio/bench-keys';
import type { Frame } from '../../src-core/studio/preview';
import { useDocument } from '../document/document-store';
import { notify } from '../widgets/notice';
import type { BenchCommand } from './bench-messages';
import BenchWorker from './bench-worker?worker';
import { playTones } from './sound';

interface BenchStore {
  /** The last version of the open design that had no error. */
  design?: Design;
  frame?: Frame;
  isMuted: boolean;
}

export const useBench = create<BenchStore>(() => ({ isMuted: false }));

const worker = new BenchWorker();
const tell = (command: BenchCommand): void => worker.postMessage(command);

export const setKey = (key: KeyPlace, state: boolean | 'flipped'): void => tell({ do: 'setKey', key, state });
export const restart = (cause: 'power' | 'external'): void => tell({ do: 'restart', cause });
export const setMuted = (isMuted: boolean): void => useBench.setState({ isMuted });

/** Keeps the objects that have not changed, so that only what did is drawn again. */
function sharingWith(before: Frame | undefined, frame: Frame): Frame {
  const kept = <Value>(old: Value | undefined, next: Value): Value =>
    JSON.stringify(old) === JSON.stringify(next) ? (old as Value) : next;
  const boards = frame.boards.map((parts, board) =>
    Object.fromEntries(
      Object.entries(parts).map(([name, view]) => [name, kept(before?.boards[board]?.[name], view)]),
    ),
  );
  return { ...frame, boards, solution: kept(before?.solution, frame.solution) };
}

export function startBench(): void {
  worker.onmessage = ({ data: frame }: MessageEvent<Frame>) => {
    const { design, frame: before } = useBench.getState();
    if (design) useBench.setState({ frame: sharingWith(before, frame) });
  };
  worker.onerror = ({ message }) => {
    useBench.setState({ frame: undefined });
    notify({
      message: `The bench met a fault (${message}). Your next edit starts it again.`,
      isFailure: true,
    });
  };
  useBench.subscribe(({ frame, isMuted }) => playTones(frame && !isMuted ? frame.boards : []));
  useDocument.subscribe(({ compiled, opening }, before) => {
    if (opening !== before.opening) {
      tell({ do: 'stop' });
      useBench.setState({ design: undefined, frame: undefined });
    }
    const { design, image } = compiled;
    if (compiled === before.compiled || !design || !image) return;
    tell({ do: 'follow', program: { design, flash: image.bytes } });
    useBench.setState({ design });
  });
}
