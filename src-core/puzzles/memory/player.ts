import type { Finder } from '../../players/finder';
import type { Bench } from '../../simulator/bench';
import type { Level, MemoryStage, Signal } from './schema';

/** The engine waits this long for a second key before it takes a level as won. */
const CHORD_MS = 50;
/** Time for the engine to act, and for a lamp or pitch to read steadily. */
const SETTLE_MS = 12;
const PATIENCE_MS = 2000;

export function playMemory(stage: MemoryStage, finder: Finder): void {
  for (const [index, level] of stage.levels.entries()) {
    if (index > 0) finder.sitThrough(stage.cues.levelWon);
    answer(stage, watchLevel(stage, level, finder), finder);
  }
}

/** Watches a sequence that is about to show. Returns as the finder's turn begins. */
export function watchLevel(stage: MemoryStage, level: Level, finder: Finder): Signal[] {
  const { bench } = finder;
  const showing = (): Signal | undefined => signalShowing(stage.signals, bench);
  const seen: Signal[] = [];
  bench.run(SETTLE_MS);
  while (seen.length < level.length) {
    finder.waitFor('a signal', () => showing() !== undefined, level.gapMs + PATIENCE_MS);
    bench.run(SETTLE_MS);
    const signal = showing();
    if (signal) seen.push(signal);
    finder.waitFor('a signal to end', () => showing() !== signal, level.showMs + PATIENCE_MS);
  }
  bench.run(level.gapMs + SETTLE_MS);
  return seen;
}

/** Presses the keys of `signals`, and waits for the last echo. */
export function answer(stage: MemoryStage, signals: readonly Signal[], finder: Finder): void {
  for (const signal of signals) finder.press(signal.key);
  finder.bench.run(Math.max(stage.echoMs, CHORD_MS));
}

/** By its lamp, and by ear only where the lamps cannot tell. */
function signalShowing(signals: readonly Signal[], bench: Bench): Signal | undefined {
  const lit = signals.filter(({ lamp }) => lamp !== undefined && bench.lamp(lamp).level > 0);
  if (lit.length === 1) return lit[0];
  const candidates = lit.length > 0 ? lit : signals.filter(({ lamp }) => lamp === undefined);
  if (candidates.length === 0) return undefined;
  const heard = Object.values(bench.view()).map((part) => part.toneHz);
  return candidates.find(({ toneHz }) => toneHz && heard.some((hz) => Math.abs(hz / toneHz - 1) < 0.02));
}
