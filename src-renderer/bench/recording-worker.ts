/** Tries a recorded win, off the page's thread and off the bench's. */
import '../no-eval';
import type { Image } from '../../src-core/build/image/build-image';
import type { Design } from '../../src-core/design/schema/design';
import { whyRecordingLoses } from '../../src-core/run/recording/play-recorded-win';

self.onmessage = ({ data: { design, image } }: MessageEvent<{ design: Design; image: Image }>) =>
  self.postMessage({ loss: whyRecordingLoses(design, image) });
