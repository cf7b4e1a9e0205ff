/** A thread of `cachesmith play`. It is an entry of the build, and lies beside the command line's. */
import { parentPort } from 'node:worker_threads';
import { takeTurn, type Turn } from '../../src-core/run/test-play/take-turn';

parentPort?.on('message', (turn: Turn) => parentPort?.postMessage(takeTurn(turn)));
