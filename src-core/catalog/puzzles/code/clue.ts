/** How a stranger comes by a random code. */
import { type Step, stepsIn, withInnerSteps } from '../../../model/cues/step';
import type { Remark } from '../../../model/playing/solving';
import { holdsValue, VALUE } from '../../../model/text/text';
import { stepMs } from '../../steps/length';
import { kindOfStep } from '../../steps/list';
import type { CodeStage } from './schema';
import { symbolsOf } from './symbols';

const says = (step: Step, value: string): boolean => holdsValue(step.text ?? '', value);

/** Morse has no code for some symbols, and only digits can be blinked. */
export function tellsCode(stage: CodeStage, step: Step): boolean {
  return says(step, 'code') && (kindOfStep(step).signals?.canSend(symbolsOf(stage)) ?? true);
}

export const scoresGuess = (step: Step): boolean => says(step, 'rightPlace');

const anyStep = (cue: Step[], isTrue: (step: Step) => boolean): boolean =>
  stepsIn(cue, []).some(({ step }) => isTrue(step));

/** The intro comes before the code is drawn, and a failure ends the game that it belongs to. */
export function clueOf(stage: CodeStage): 'given' | 'afterAGuess' | 'scores' | undefined {
  const { background, pressed, mistake } = stage.cues;
  const givesCode = (step: Step): boolean => tellsCode(stage, step);
  if (holdsValue(stage.text ?? '', 'code') || anyStep([...background, ...pressed], givesCode)) return 'given';
  if (stage.mistakesAllowed === 0 || stage.rolling) return undefined;
  if (anyStep(mistake, givesCode)) return 'afterAGuess';
  return anyStep(mistake, scoresGuess) || holdsValue(stage.text ?? '', 'rightPlace') ? 'scores' : undefined;
}

/** With `{code}` written out as the one that takes longest, so that no verdict hangs on which is drawn. */
export function withSlowestCode(stage: CodeStage, step: Step): Step {
  const codes = stage.randomLength
    ? [...symbolsOf(stage)].map((symbol) => symbol.repeat(stage.randomLength ?? 0))
    : stage.answers.slice(0, 1);
  if (step.steps) return withInnerSteps(step, (inner) => withSlowestCode(stage, inner));
  if (!says(step, 'code')) return step;
  const withCode = (code: string): Step => ({
    ...step,
    text: (step.text ?? '').replace(VALUE, (value) => (holdsValue(value, 'code') ? code : value)),
  });
  return codes.map(withCode).reduce((slowest, each) => (stepMs(each) > stepMs(slowest) ? each : slowest));
}

/** No way of guessing gets by with fewer wrong guesses, since each score has only so many outcomes. */
export function fewestWrongGuesses(stage: CodeStage): number {
  const length = stage.randomLength ?? 0;
  const isTwofold = anyStep(stage.cues.mistake, (step) => says(step, 'rightSymbol'));
  const outcomes = isTwofold ? ((length + 1) * (length + 2)) / 2 : length + 1;
  return Math.max(1, Math.floor((length * Math.log(symbolsOf(stage).length)) / Math.log(outcomes)));
}

/** What the finder of a test play is told, and a stranger could only guess. */
export function unfairnessOfCode(stage: CodeStage): Remark | undefined {
  if (stage.randomLength === undefined) return undefined;
  const clue = clueOf(stage);
  if (clue === undefined) {
    const text =
      'this finder was told the random code, and a stranger can only guess it. Put {code} in the background cue.';
    return { text, field: ['cues', 'background'] };
  }
  const needed = fewestWrongGuesses(stage);
  if (clue !== 'scores' || stage.mistakesAllowed === 'any' || stage.mistakesAllowed >= needed)
    return undefined;
  const text = `even the best guesser mostly needs ${needed} wrong guesses or more to work the code out. Allow more mistakes.`;
  return { text, field: ['mistakesAllowed'] };
}
