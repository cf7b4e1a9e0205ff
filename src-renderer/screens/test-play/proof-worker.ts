/** Takes the turns of finders, off the page's thread. */
import '../../no-eval';
import { takeTurn, type Turn } from '../../../src-core/run/test-play/take-turn';

self.onmessage = ({ data: turn }: MessageEvent<Turn>) => self.postMessage(takeTurn(turn));
