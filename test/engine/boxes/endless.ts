import { levelAt } from '../../../src-core/catalog/puzzles/memory/levels';
import { answer, watchLevel } from '../../../src-core/catalog/puzzles/memory/player';
import { Finder } from '../../../src-core/run/finder/finder';
import { awaitPowerOn } from '../../../src-core/run/finder/start-box';
import { IS_THOROUGH } from '../../support/effort';

export const ROUNDS = IS_THOROUGH ? 60 : 13;
/** Sixty rounds are over half an hour of the chip's time. */
export const ROUNDS_TIMEOUT_MS = 900_000;

/** Starts an endless memory game. `playRound` plays the next round, and returns the keys that it pressed. */
export function beginEndless(bench) {
  const finder = new Finder(bench, { holdMs: 40, restMs: 45, bounceMs: 2 });
  const [stage] = bench.design.stages;
  awaitPowerOn(finder);
  finder.startGame();
  finder.sitThrough(stage.cues.intro);

  let round = 0;
  function playRound({ isLastPressWrong = false } = {}) {
    if (round > 0) finder.sitThrough(stage.cues.levelWon);
    const signals = watchLevel(stage, levelAt(stage, round++), finder);
    const wrong = stage.signals.find((signal) => signal !== signals.at(-1));
    answer(stage, isLastPressWrong ? signals.with(-1, wrong) : signals, finder);
    return signals.map(({ key }) => key[0]).join('');
  }
  return { finder, playRound };
}
