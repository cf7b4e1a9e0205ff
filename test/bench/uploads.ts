/** Uploads against avrdude, on a line with no USB delay. A command is timed from its start to its exit. */
import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { toIntelHex } from '../../src-core/build/image/hex';
import { compile } from '../../src-core/run/compile';
import { programFor } from '../../src-main/flashing/program';
import { upload } from '../../src-main/flashing/upload';
import { idleProgram } from '../support/board/idle-program';
import { lacksVirtualBoard, startVirtualBoard } from '../support/board/virtual-board';
import { lacks } from '../support/needs';
import { report } from './measure';

const ROUNDS = 3;
const CLI = join(import.meta.dirname, '../../out/main/cli.js');
const AVRDUDE_FLAGS = ['-c', 'arduino', '-p', 'm328p', '-b', '115200', '-D'];

/** All uploads run on one board, one after the other, so that they meet much the same load. */
async function measureRound(folder, text) {
  const board = await startVirtualBoard({ hasNoUsbDelay: true });
  async function time(work) {
    // The board must see that its port was closed.
    await board.isPortOpen();
    const [lostBefore, start] = [await board.lostMs(), performance.now()];
    await work();
    return { ms: performance.now() - start, lostMs: (await board.lostMs()) - lostBefore };
  }
  const run = (program, ...call) => time(() => promisify(execFile)(program, call, { cwd: folder }));
  const flash = (file) => run(process.execPath, CLI, 'flash', file, '--port', board.port);
  try {
    return {
      blank: await flash('first.box.json'),
      changed: await flash('changed.box.json'),
      inStudio: await time(() => upload({ port: board.port, program: programFor(compile(text)) })),
      theirs: await run('avrdude', ...AVRDUDE_FLAGS, '-P', board.port, '-Uflash:w:sketch.hex:i'),
      overSketch: await flash('first.box.json'),
    };
  } finally {
    await board.stop();
  }
}

function reportMedian(title, rounds, name, most) {
  const ratio = (round) => round[name].ms / round.theirs.ms;
  const median = rounds.toSorted((a, b) => ratio(a) - ratio(b))[ROUNDS >> 1];
  const told = ({ ms, lostMs }) => `${(ms / 1000).toFixed(2)} s (board ${lostMs.toFixed(0)} ms behind)`;
  const detail = `${told(median[name])} against ${told(median.theirs)}, load ${loadavg()[0].toFixed(1)}`;
  report(`${title}, of avrdude's time`, ratio(median), { most }, detail);
}

export async function benchUploads(text) {
  if (lacksVirtualBoard() || lacks('avrdude')) return void (process.exitCode = 1);
  const folder = await mkdtemp(join(tmpdir(), 'cachesmith-bench-'));
  process.env.CACHESMITH_DATA_DIR = folder;
  try {
    await writeFile(join(folder, 'first.box.json'), text);
    await writeFile(join(folder, 'changed.box.json'), text.replace('"gapMs": 2000', '"gapMs": 500'));
    // As large as the image, so avrdude has the same work. Each page of it differs, and has to be saved.
    await writeFile(join(folder, 'sketch.hex'), toIntelHex(idleProgram(compile(text).image.bytes.length)));
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await measureRound(folder, text));
    reportMedian('Upload after a change of timing', rounds, 'inStudio', 0.4);
    reportMedian('The same as a command', rounds, 'changed', 0.5);
    reportMedian('First upload to a blank board', rounds, 'blank', 1.4);
    reportMedian('First upload over a sketch, with its backup', rounds, 'overSketch', 1.6);
  } finally {
    await rm(folder, { recursive: true });
  }
}
