/** The test play on several cores. The host says how to start a worker that runs `takeTurn`. */
import type { Image } from '../../build/image/build-image';
import type { Design } from '../../design/schema/design';
import { type Proof, proofOf } from './prove-design';
import { type ModelGame, needsModelGame, type Turn, type TurnResult } from './take-turn';
import { FINDER_NAMES, type FinderName, type Verdict } from './verdict';

export interface TurnWorker {
  /** One at a time. */
  take(turn: Turn): Promise<TurnResult>;
  /** Resolves if the worker breaks down, in a turn or before one. */
  fault: Promise<Error>;
  stop(): void;
}

/** Both are in the order of `FINDERS`. */
export interface ProofProgress {
  verdicts: Verdict[];
  playing: FinderName[];
}

interface Host {
  cores: number;
  startWorker: () => TurnWorker;
  onProgress: (progress: ProofProgress) => void;
}

/** The perfect finder starts first, since others need its game. These follow, the longest first. */
const LONGEST_FIRST: FinderName[] = ['weather', 'next', 'puller', 'clumsy', 'wrong', 'masher'];
/** The three longest turns take one each, and a fourth is through all the short ones as soon. */
const MOST_WORKERS = 4;

/** Gives the same proof as `proveDesign`. `stop` ends the workers, and with them all news of it. */
export function proveOnWorkers(
  design: Design,
  image: Image,
  { cores, startWorker, onProgress }: Host,
): { proof: Promise<Proof>; stop: () => void } {
  const first = startWorker();
  const others = Array.from({ length: Math.min(cores, MOST_WORKERS) - 1 }, startWorker);
  let isStopped = false;
  const waiting = [...LONGEST_FIRST];
  const playing = new Set<FinderName>();
  const finished = new Map<FinderName, TurnResult>();
  const results = (): TurnResult[] => FINDER_NAMES.flatMap((finder) => finished.get(finder) ?? []);

  function stop(): void {
    isStopped = true;
    for (const worker of [first, ...others]) worker.stop();
  }

  function reportProgress(): void {
    // A thread's last result can arrive after its end.
    if (isStopped) return;
    // Those who began beside the perfect finder count only if it does not fail.
    const isCounted = (finished.get('perfect')?.verdict.grade ?? 'failed') !== 'failed';
    const verdicts = isCounted ? results().map(({ verdict }) => verdict) : [];
    onProgress({ verdicts, playing: FINDER_NAMES.filter((finder) => playing.has(finder)) });
  }

  async function play(worker: TurnWorker, finder: FinderName, modelGame?: ModelGame): Promise<TurnResult> {
    playing.add(finder);
    reportProgress();
    const result = await Promise.race([worker.fault, worker.take({ design, image, finder, modelGame })]);
    if (result instanceof Error) throw result;
    playing.delete(finder);
    finished.set(finder, result);
    reportProgress();
    return result;
  }

  async function keepBusy(worker: TurnWorker, perfect: Promise<TurnResult>): Promise<void> {
    for (let finder = waiting.shift(); finder; finder = waiting.shift()) {
      const before = needsModelGame(design, finder) ? await perfect : undefined;
      if (before?.verdict.grade === 'failed') return;
      await play(worker, finder, before?.modelGame);
    }
  }

  async function prove(): Promise<Proof> {
    const perfect = play(first, 'perfect');
    const beside = Promise.all(others.map((worker) => keepBusy(worker, perfect)));
    // A fault of theirs matters only if they count, and is then met below.
    beside.catch(() => undefined);
    const result = await perfect;
    if (result.verdict.grade === 'failed') return proofOf(design, image, [result]);
    await Promise.all([beside, keepBusy(first, perfect)]);
    return proofOf(design, image, results());
  }

  return { proof: prove().finally(stop), stop };
}
