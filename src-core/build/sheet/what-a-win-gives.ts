/** What finders can be promised. */
import type { Step } from '../../catalog/steps/list';
import { cuesOf } from '../../design/box/cue-list';
import { hasFinal } from '../../design/box/final';
import type { Design } from '../../design/schema/design';

export const WINNING_CUES = ['reward', 'won'];

function stepsOfAWin(steps: readonly Step[], isWon: boolean): Step[] {
  return steps.flatMap((step) => {
    if (step.do === 'repeat') return stepsOfAWin(step.steps, isWon);
    if (step.do !== 'if') return isWon ? step : [];
    const isForScore = step.key === undefined && ['score', 'level'].includes(step.value) && step.atLeast;
    return isForScore ? stepsOfAWin(step.steps, true) : [];
  });
}

/** The steps that every winner gets: those of a win, and those that a score earns in a game with no end. */
export const winnersSteps = (design: Design): Step[] =>
  cuesOf(design).flatMap(({ name, steps }) => stepsOfAWin(steps, WINNING_CUES.includes(name)));

/** A sentence for the listing and the finders' card, and whether it promises an unlock. */
export function whatAWinGives(design: Design): { promise?: string; unlocks: boolean } {
  const steps = winnersSteps(design);
  const texts = steps.flatMap((step) => ('text' in step && step.text) || []);
  const unlocks = steps.some((step) => step.do === 'open');
  if (texts.some(hasFinal))
    return {
      unlocks,
      promise: `When you succeed, it ${unlocks ? 'unlocks and ' : ''}gives you the final coordinates.`,
    };
  if (unlocks) return { unlocks, promise: 'When you succeed, it unlocks by itself.' };
  return { unlocks, promise: texts.length > 0 ? 'When you succeed, note what it tells you.' : undefined };
}
