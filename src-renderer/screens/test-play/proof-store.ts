/** The last test play. It goes on, and is kept, while the owner looks at other screens. */
import { create } from 'zustand';
import type { Image } from '../../../src-core/build/image/build-image';
import type { Design } from '../../../src-core/design/schema/design';
import type { Proof } from '../../../src-core/run/test-play/prove-design';
import {
  type ProofProgress,
  proveOnWorkers,
  type TurnWorker,
} from '../../../src-core/run/test-play/prove-on-workers';
import type { TurnResult } from '../../../src-core/run/test-play/take-turn';
import { useDocument } from '../../document/document-store';
import { notify } from '../../widgets/notice';
import ProofWorker from './proof-worker?worker';

export interface TestPlay extends ProofProgress {
  design: Design;
  image: Image;
  /** Once the last finder has finished. */
  proof?: Proof;
}

export const useTestPlay = create<{ play?: TestPlay }>(() => ({}));

let stopWorkers: (() => void) | undefined;

export function dropTestPlay(): void {
  stopWorkers?.();
  useTestPlay.setState({ play: undefined });
}

export function startTestPlay(design: Design, image: Image): void {
  dropTestPlay();
  const show = (news: ProofProgress & { proof?: Proof }): void =>
    useTestPlay.setState({ play: { design, image, ...news } });
  const { proof, stop } = proveOnWorkers(design, image, {
    cores: navigator.hardwareConcurrency,
    startWorker,
    onProgress: show,
  });
  stopWorkers = stop;
  proof.then(
    (proof) => show({ proof, verdicts: proof.verdicts, playing: [] }),
    ({ message }: Error) => {
      dropTestPlay();
      notify({
        message: `The test play met a fault in the studio (${message}).`,
        isFailure: true,
        about: 'design',
      });
    },
  );
}

function startWorker(): TurnWorker {
  const worker = new ProofWorker();
  return {
    // A script that does not load gives no message.
    fault: new Promise(
      (resolve) => (worker.onerror = ({ message }) => resolve(new Error(message || 'no worker'))),
    ),
    take: (turn) =>
      new Promise((resolve) => {
        worker.onmessage = ({ data }: MessageEvent<TurnResult>) => resolve(data);
        worker.postMessage(turn);
      }),
    stop: () => worker.terminate(),
  };
}

useDocument.subscribe(({ opening }, before) => opening !== before.opening && dropTestPlay());
