import { ANY_KEY } from '../design/schema';
import { kindOfStage } from '../puzzles/kinds';
import type { Finder } from './finder';

/** Longer than any bootloader takes. */
const BOOT_LIMIT_MS = 3000;
/** A start key counts only once the power-on cue is over. */
const MARGIN_MS = 20;

/** Waits for a box that has just been given power, up to the end of its power-on cue. */
export function awaitPowerOn(finder: Finder): void {
  const { chip, design } = finder.bench;
  // The engine pulls up the link's receive pin as it starts, which Optiboot does not.
  finder.waitFor('the box to start', () => chip.pin(0).output === 'pullUp', BOOT_LIMIT_MS);
  finder.sitThrough(design.cues.powerOn);
}

export function startGame(finder: Finder): void {
  const { startKey } = finder.bench.design;
  if (startKey === undefined) return;
  finder.bench.run(MARGIN_MS);
  if (startKey === ANY_KEY) finder.pressAnyKey();
  else finder.press(startKey);
}

/** Wins a game that has just started. Returns as the reward begins. */
export function winStages(finder: Finder, stages = finder.bench.design.stages): void {
  for (const stage of stages) {
    const kind = kindOfStage(stage);
    if (finder.bench.design.stageOrder === 'anyOrder') {
      finder.bench.run(MARGIN_MS);
      kind.choose(stage, finder);
    }
    finder.sitThrough(stage.cues.intro);
    kind.play(stage, finder);
    finder.sitThrough(stage.cues.won);
  }
}

/** Wins a box that has just been given power. Returns as the reward begins. */
export function winBox(finder: Finder): void {
  awaitPowerOn(finder);
  startGame(finder);
  winStages(finder);
}
