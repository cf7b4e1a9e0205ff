/** Searches for the answer to one design, off the page's thread. */
import '../no-eval';
import type { Image } from '../../src-core/build/image/build-image';
import type { Design } from '../../src-core/design/schema/design';
import { findAnswer } from '../../src-core/run/search/answer';

self.onmessage = ({ data: { design, image } }: MessageEvent<{ design: Design; image: Image }>) =>
  self.postMessage(findAnswer(design, image));
