import { CHORD_MS, ENDLESS_ROUNDS, type PuzzleFinder, SETTLE_MS } from '../../../model/playing/finder';
import type { Remark } from '../../../model/playing/solving';
import { probeIfCovered } from '../shared/covered';
import { type Signal, signalShowing } from '../shared/signals';
import { levelAt, levelCount, levelsOf } from './levels';
import type { Level, MemoryStage } from './schema';

const TIMEOUT_MS = 2000;
/** A tone falters for less than this while a long strip of pixels is sent, which no ear takes for its end. */
const HICCUP_MS = 8;
/** From flash to flash. Eight a second run together for most people. */
const LEAST_FLASH_MS = 125;

const roundsOf = (stage: MemoryStage): number =>
  levelCount(stage) === Infinity ? ENDLESS_ROUNDS : levelCount(stage);

/** A finder with a probe is in a test play, which stops them when they have played enough. */
export function playMemory(
  stage: MemoryStage,
  finder: PuzzleFinder,
  rounds = finder.probe ? levelCount(stage) : roundsOf(stage),
): void {
  for (let index = 0; index < rounds; index++) answer(stage, watchRound(stage, index, finder), finder);
}

export function blunderAtMemory(stage: MemoryStage, finder: PuzzleFinder): void {
  const last = roundsOf(stage) - 1;
  playMemory(stage, finder, last);
  const seen = watchRound(stage, last, finder);
  const wrong = stage.signals.find((signal) => signal !== seen.at(-1)) as Signal;
  answer(stage, seen.with(-1, wrong), finder);
}

/** A fixed sequence can be learned from elsewhere, and an endless game is meant to become too fast. */
export function unfairnessOfMemory(stage: MemoryStage): Remark | undefined {
  if (stage.sequence === 'fixed' || levelCount(stage) === Infinity) return undefined;
  const isTooFast = levelsOf(stage).some(
    ({ length, showMs, gapMs }) => length > 1 && showMs + gapMs < LEAST_FLASH_MS,
  );
  const text = 'the box shows over eight signals a second, which few people can follow. Slow it down.';
  return isTooFast ? { text, field: [] } : undefined;
}

/** Where stages run side by side, the game pauses until one of its keys is pressed. */
function awaitNextLevel({ cues, signals: [first] }: MemoryStage, finder: PuzzleFinder): void {
  finder.sitThrough(cues.levelWon);
  if (finder.bench.design.stageOrder !== 'sideBySide') return;
  finder.bench.run(CHORD_MS + SETTLE_MS);
  finder.press(first?.key ?? '');
}

function watchRound(stage: MemoryStage, index: number, finder: PuzzleFinder): Signal[] {
  if (index > 0) awaitNextLevel(stage, finder);
  return watchLevel(stage, levelAt(stage, index), finder);
}

/** Watches a sequence that is about to show. Returns as the finder's turn begins. */
export function watchLevel(stage: MemoryStage, level: Level, finder: PuzzleFinder): Signal[] {
  const { bench } = finder;
  const probe = probeIfCovered(stage, stage.signals, finder);
  const showing = (): Signal | undefined =>
    probe
      ? stage.signals[probe.peek('core/progress.h', 'tallies.attempt.signal') - 1]
      : signalShowing(stage.signals, bench);
  const seen: Signal[] = [];
  bench.run(SETTLE_MS);
  while (seen.length < level.length) {
    finder.waitFor('a signal', () => showing() !== undefined, level.gapMs + TIMEOUT_MS);
    bench.run(SETTLE_MS);
    const signal = showing();
    if (!signal) continue;
    seen.push(signal);
    bench.run(Math.max(0, level.showMs - 4 * SETTLE_MS));
    const pauseMs = level.gapMs > 2 * HICCUP_MS ? HICCUP_MS : 0;
    do {
      finder.waitFor('a signal to end', () => showing() !== signal, TIMEOUT_MS);
      bench.run(pauseMs);
    } while (showing() === signal);
  }
  bench.run(level.gapMs + SETTLE_MS);
  return seen;
}

/** Presses the keys of `signals`, and waits for the last echo. */
export function answer(stage: MemoryStage, signals: readonly Signal[], finder: PuzzleFinder): void {
  for (const signal of signals) finder.press(signal.key);
  finder.bench.run(Math.max(stage.echoMs, CHORD_MS));
}
