/** The exported sketch that the owner is changing by hand. It is saved as they type. */
import { create } from 'zustand';
import type { OpenedSketch, SketchBuild } from '../../../src-core/contract/sketch';
import { fromIntelHex } from '../../../src-core/image/hex';
import { playSketch } from '../../bench/bench-store';
import { useDocument } from '../../document/document-store';
import { host } from '../../host/host';
import { commitTyping } from '../../widgets/committed-input';
import { attempt, notify } from '../../widgets/notice';

interface HandSketchStore {
  sketch?: OpenedSketch;
  /** As it is in the editor, and as it is known to be on disk. */
  ino: string;
  savedIno: string;
  /** Why the last save did not happen. */
  obstacle?: 'changedOnDisk' | 'failed';
  /** Of `ino`. Any edit drops it. */
  build?: SketchBuild;
  isCompiling: boolean;
}

const CLOSED: HandSketchStore = { ino: '', savedIno: '', isCompiling: false };

export const useHandSketch = create<HandSketchStore>(() => CLOSED);

export const isSketchUnsaved = ({ ino, savedIno }: HandSketchStore): boolean => ino !== savedIno;

let lastSave = Promise.resolve();

export async function openSketch(): Promise<void> {
  const sketch = await attempt(() => host.openSketch({ text: useDocument.getState().text }));
  if (!sketch) return;
  useHandSketch.setState({ ...CLOSED, sketch, ino: sketch.ino, savedIno: sketch.ino }, true);
  if (sketch.isEarlierWork)
    notify({
      message: 'This is the sketch that you changed before. Later changes to the design are not in it.',
    });
}

export async function closeSketch(): Promise<void> {
  await lastSave;
  if (!isSketchUnsaved(useHandSketch.getState())) useHandSketch.setState(CLOSED, true);
}

export function editSketch(ino: string): void {
  if (ino === useHandSketch.getState().ino) return;
  useHandSketch.setState({ ino, build: undefined });
  saveSketch();
}

/** One at a time, or a second save would take the first one's write for someone else's. */
export function saveSketch(overwrite = false): void {
  lastSave = lastSave.then(async () => {
    const { sketch, ino } = useHandSketch.getState();
    if (!sketch) return;
    const outcome = await attempt(() => host.saveSketch({ handle: sketch.handle, ino, overwrite }));
    useHandSketch.setState(
      outcome === 'saved' ? { savedIno: ino, obstacle: undefined } : { obstacle: outcome ?? 'failed' },
    );
  });
}

export async function takeSketchFromDisk(): Promise<void> {
  const { sketch } = useHandSketch.getState();
  const ino = sketch && (await attempt(() => host.readSketch({ handle: sketch.handle })));
  if (ino !== undefined)
    useHandSketch.setState({ ino, savedIno: ino, obstacle: undefined, build: undefined });
}

/** A build that succeeds goes straight onto the bench. */
export async function compileSketch(): Promise<void> {
  commitTyping();
  const { sketch, ino, isCompiling } = useHandSketch.getState();
  if (!sketch || isCompiling) return;
  useHandSketch.setState({ isCompiling: true, build: undefined });
  const build = await attempt(() => host.compileSketch({ handle: sketch.handle, ino }));
  const now = useHandSketch.getState();
  if (now.sketch !== sketch) return;
  const isCurrent = now.ino === ino;
  useHandSketch.setState({ isCompiling: false, build: isCurrent ? build : undefined });
  if (!isCurrent || !build?.program) return;
  const flash = new Uint8Array(build.program.flashBytes).fill(0xff);
  for (const [address, bytes] of fromIntelHex(build.program.hex)) flash.set(bytes, address);
  playSketch(sketch.name, flash);
}

// The bench could not play one design's sketch on the parts of another.
useDocument.subscribe(({ opening }, before) => void (opening !== before.opening && closeSketch()));
