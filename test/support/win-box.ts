/** Wins a box by the clock and the pins alone, so it works on any build of a design, and on any simulator. */

import { chooseStage, kindOfStage } from '../../src-core/catalog/puzzles/list';
import { asShown } from '../../src-core/design/box/as-shown';
import { type Finder, MARGIN_MS } from '../../src-core/run/finder/finder';
import { awaitPowerOn, startWithoutAMove } from '../../src-core/run/finder/start-box';
import { needsSearch } from '../../src-core/run/search/outlook';
import { winByRules } from './win-by-rules';

/** Wins a game that has just started. Returns as the reward begins. */
export function winStages(finder: Finder, stages = asShown(finder.bench.design).stages): void {
  for (const stage of stages) {
    const kind = kindOfStage(stage);
    if (finder.bench.design.stageOrder !== 'inOrder') {
      finder.bench.run(MARGIN_MS);
      if (stage.cues.intro.length > 0 || !kind.takesFirstTouch?.(stage)) chooseStage(stage, finder);
    }
    finder.sitThrough(stage.cues.intro);
    kind.play(stage, finder);
    finder.sitThrough(stage.cues.won);
  }
}

/** Wins a box that has just been given power. Returns as the reward begins. */
export function winBox(finder: Finder): void {
  awaitPowerOn(finder);
  if (needsSearch(finder.bench.design)) return winByRules(finder);
  startWithoutAMove(finder);
  winStages(finder);
}
