/** Searches for the way on from the bench's box, while that plays on in a worker of its own. */
import '../no-eval';
import { type Glimpse, WayFinder } from '../../src-core/studio/bench/way-on';

const finder = new WayFinder();

self.onmessage = ({ data }: MessageEvent<Glimpse>) => self.postMessage(finder.describe(data));
