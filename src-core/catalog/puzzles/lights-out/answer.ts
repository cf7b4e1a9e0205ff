import type { Answer, GameInPlay } from '../../../model/playing/answer';
import { solutionFor } from './panels';
import { boardsToPress, litLamps } from './player';
import type { LightsOutStage } from './schema';

const HOW = 'Press each once, in any order:';

/** From the lamps as they are now. */
export function answerToLightsOut(stage: LightsOutStage, game: GameInPlay): Answer | undefined {
  if (stage.layout === 'boards') return answerToRing(stage, game);
  const { memory } = game;
  const size = memory.peek('core/progress.h', 'tallies.size');
  const steps = size > 0 ? solutionFor(stage, size, litLamps(stage, game.bench)) : undefined;
  const count = {
    moves: memory.peek('core/progress.h', 'tallies.moves'),
    par: memory.peek('core/progress.h', 'tallies.par'),
  };
  return steps && { how: HOW, steps, count };
}

/** No board counts the whole game, so there is no par. */
function answerToRing(stage: LightsOutStage, { benches }: GameInPlay): Answer | undefined {
  const steps = boardsToPress(stage, benches)?.map((board) => `board ${board + 1}`);
  return steps && { how: HOW, steps };
}
