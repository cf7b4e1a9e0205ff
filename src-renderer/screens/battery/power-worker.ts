/** Measures one design, off the page's thread. */
import '../../no-eval';
import type { Design } from '../../../src-core/design/schema';
import { measurePower } from '../../../src-core/power/measure';

self.onmessage = ({ data: design }: MessageEvent<Design>) => self.postMessage(measurePower(design));
