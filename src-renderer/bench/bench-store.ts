import { create } from 'zustand';
import type { Design } from '../../src-core/design/schema';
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

export const setKey = (name: string, isDown: boolean): void => tell({ do: 'setKey', name, isDown });
export const cyclePower = (): void => tell({ do: 'cyclePower' });
export const setMuted = (isMuted: boolean): void => useBench.setState({ isMuted });

export function startBench(): void {
  worker.onmessage = ({ data: frame }: MessageEvent<Frame>) => {
    if (useBench.getState().design) useBench.setState({ frame });
  };
  worker.onerror = ({ message }) => {
    useBench.setState({ frame: undefined });
    notify({
      message: `The bench met a fault (${message}). Your next edit starts it again.`,
      isFailure: true,
    });
  };
  useBench.subscribe(({ frame, isMuted }) => playTones(frame && !isMuted ? frame.parts : {}));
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
