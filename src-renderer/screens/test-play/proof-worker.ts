/** Proves one design, off the page's thread. */
import '../../no-eval';
import type { Design } from '../../../src-core/design/schema';
import { buildImage } from '../../../src-core/image/build-image';
import { type Proof, proveDesign, type Verdict } from '../../../src-core/test-play/prove-design';

export type ProofReport = { verdict: Verdict } | { proof: Proof };

const report = (message: ProofReport): void => self.postMessage(message);

self.onmessage = ({ data: design }: MessageEvent<Design>) =>
  report({ proof: proveDesign(design, buildImage(design), (verdict) => report({ verdict })) });
