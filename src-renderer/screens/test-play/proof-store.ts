/** The last test play. It goes on, and is kept, while the owner looks at other screens. */
import { create } from 'zustand';
import type { Image } from '../../../src-core/build/image/build-image';
import type { Design } from '../../../src-core/design/schema/design';
import type { Proof, Verdict } from '../../../src-core/run/test-play/prove-design';
import { useDocument } from '../../document/document-store';
import { notify } from '../../widgets/notice';
import type { ProofReport } from './proof-worker';
import ProofWorker from './proof-worker?worker';

export interface TestPlay {
  design: Design;
  image: Image;
  verdicts: Verdict[];
  /** Once the last finder has finished. */
  proof?: Proof;
}

export const useTestPlay = create<{ play?: TestPlay }>(() => ({}));

let worker: Worker | undefined;

export function dropTestPlay(): void {
  worker?.terminate();
  useTestPlay.setState({ play: undefined });
}

export function startTestPlay(design: Design, image: Image): void {
  dropTestPlay();
  let play: TestPlay = { design, image, verdicts: [] };
  useTestPlay.setState({ play });
  worker = new ProofWorker();
  worker.onmessage = ({ data: report }: MessageEvent<ProofReport>) => {
    play =
      'proof' in report ? { ...play, ...report } : { ...play, verdicts: [...play.verdicts, report.verdict] };
    useTestPlay.setState({ play });
    if (play.proof) worker?.terminate();
  };
  worker.onerror = ({ message }) => {
    dropTestPlay();
    notify({
      message: `The test play met a fault in the studio (${message}).`,
      isFailure: true,
      about: 'design',
    });
  };
  worker.postMessage(design);
}

useDocument.subscribe(({ opening }, before) => opening !== before.opening && dropTestPlay());
