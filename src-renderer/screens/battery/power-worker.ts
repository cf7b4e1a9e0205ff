/** Measures one design, off the page's thread. */
import '../../no-eval';
import type { Design } from '../../../src-core/design/schema/design';
import { measurePower } from '../../../src-core/run/power/measure';

self.onmessage = ({ data: design }: MessageEvent<Design>) => self.postMessage(measurePower(design));
