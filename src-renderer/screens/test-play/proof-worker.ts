/** Proves one design, off the page's thread. */
import '../../no-eval';
import { buildImage } from '../../../src-core/build/image/build-image';
import type { Design } from '../../../src-core/design/schema/design';
import { type Proof, proveDesign, type Verdict } from '../../../src-core/run/test-play/prove-design';

export type ProofReport = { verdict: Verdict } | { proof: Proof };

const report = (message: ProofReport): void => self.postMessage(message);

self.onmessage = ({ data: design }: MessageEvent<Design>) =>
  report({ proof: proveDesign(design, buildImage(design), (verdict) => report({ verdict })) });
