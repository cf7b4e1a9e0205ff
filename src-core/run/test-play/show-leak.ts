import { valueAt } from '../../base/path';
import { clueMs } from '../../catalog/puzzles/shared/clues';
import { PHASES } from '../../model/engine/protocol';
import { holdsValue } from '../../model/text/text';
import { LONGEST_LOOK_MS } from './await-locks';
import type { Leak } from './leaks';
import { ANSWER_MS, attempt, playUpTo, putBack } from './play-on';
import { Flaw, type WatchedBox } from './watched-box';

const MOST_BLUNDERS = 12;

/** Fails the box, once the finder has come as near to the leak as wrong moves take it, for the owner to watch. */
export function failForLeak(box: WatchedBox, { boxText, text }: Leak): never {
  const { design, probe, bench } = box;
  const { cue, stage: index = 0 } = boxText;
  const cuesPhase = Object.keys(PHASES).find((phase) => phase === cue?.name) ?? 'playing';
  // Outside its stage, `{code}` is that of the last game.
  const needsBlunder =
    cue?.name === 'mistake' || (cuesPhase !== 'playing' && holdsValue(boxText.text, 'code'));
  let blunders = 0;
  const isShowing = (): boolean =>
    box.phase === cuesPhase && probe.progress.stage === index && (!needsBlunder || blunders > 0);
  box.until(isShowing, () => {
    putBack(box);
    if (design.stages.length === 0) return;
    playUpTo(box, index);
    do {
      attempt(box, index, 'blunder');
    } while (++blunders < MOST_BLUNDERS && box.phase === 'playing' && !isShowing());
    bench.runUntil(isShowing, LONGEST_LOOK_MS);
  });
  const step = cue && valueAt(cue.steps, boxText.path.slice(cue.path.length, -1));
  const untilSaidMs = clueMs(cue?.steps ?? [], design.parts, { isClue: (each) => each === step }) ?? 0;
  bench.run(Math.min(untilSaidMs, LONGEST_LOOK_MS) + ANSWER_MS);
  throw new Flaw(text, boxText.path);
}
