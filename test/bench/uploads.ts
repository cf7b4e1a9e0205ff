import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { toIntelHex } from '../../src-core/build/image/hex';
import { compile } from '../../src-core/run/compile';
import { upload } from '../../src-main/flashing/upload';
import { idleProgram } from '../support/board/idle-program';
import { lacksVirtualBoard, startVirtualBoard } from '../support/board/virtual-board';
import { lacks } from '../support/needs';
import { report } from './measure';

const ROUNDS = 3;
/** Lets the board see that its port was closed. */
const REST_MS = 200;

async function avrdude(port, hex) {
  const call = ['-c', 'arduino', '-p', 'm328p', '-b', '115200', '-D', '-P', port, `-Uflash:w:${hex}:i`];
  await promisify(execFile)('avrdude', call);
}

/** All three uploads run on one board, one after the other, so that they meet much the same load. */
async function measureRound(first, changed, hex) {
  // Every page that the first upload writes differs, and has to be saved.
  const board = await startVirtualBoard({ flash: idleProgram(first.bytes.length) });
  const send = (image) => upload({ port: board.port, program: { board: 'uno', image } });
  async function time(work) {
    await sleep(REST_MS);
    const [lostBefore, start] = [await board.lostMs(), performance.now()];
    await work();
    return { ms: performance.now() - start, lostMs: (await board.lostMs()) - lostBefore };
  }
  try {
    return {
      first: await time(() => send(first)),
      changed: await time(() => send(changed)),
      theirs: await time(() => avrdude(board.port, hex)),
    };
  } finally {
    await board.stop();
  }
}

function reportMedian(title, rounds, name, most) {
  const ratio = (round) => round[name].ms / round.theirs.ms;
  const median = rounds.toSorted((a, b) => ratio(a) - ratio(b))[ROUNDS >> 1];
  const told = ({ ms, lostMs }) => `${(ms / 1000).toFixed(1)} s (board ${lostMs.toFixed(0)} ms behind)`;
  const detail = `${told(median[name])} against ${told(median.theirs)}, load ${loadavg()[0].toFixed(1)}`;
  report(title, ratio(median), { most }, detail);
}

export async function benchUploads(text) {
  if (lacksVirtualBoard() || lacks('avrdude')) return void (process.exitCode = 1);
  const folder = await mkdtemp(join(tmpdir(), 'cachesmith-bench-'));
  process.env.CACHESMITH_DATA_DIR = folder;
  try {
    const first = compile(text).image;
    const changed = compile(text.replace('"gapMs": 2000', '"gapMs": 500')).image;
    const hex = join(folder, 'simon.hex');
    await writeFile(hex, toIntelHex(first.bytes));
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await measureRound(first, changed, hex));
    reportMedian("Upload after a change of timing, of avrdude's time", rounds, 'changed', 0.6);
    reportMedian("First upload with its backup, of avrdude's time", rounds, 'first', 1.6);
  } finally {
    await rm(folder, { recursive: true });
  }
}
