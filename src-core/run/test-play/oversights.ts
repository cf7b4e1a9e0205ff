/** What a finder who knows the design gets past, or never comes to, and a stranger would not. */
import { quote } from '../../base/wording';
import { kindOfStage, signalsOf } from '../../catalog/puzzles/list';
import { drownedLampOf, isCoveredByBackground } from '../../catalog/puzzles/shared/covered';
import { openingsOf } from '../../design/box/earned';
import type { Design } from '../../design/schema/design';
import type { StepCondition } from '../../model/cues/step';
import { holdsValue } from '../../model/text/text';
import { type BoxText, boxTextsOf } from './box-texts';
import { mainPrizeOf } from './prizes';
import type { Outcome } from './verdict';
import { Flaw, type WatchedBox } from './watched-box';

/** Throws a `Flaw` where nobody else could win. */
export function unfairAdvantageIn(design: Design): Outcome | undefined {
  const remarks = design.stages.flatMap((stage, index): Outcome | [] => {
    const background = ['stages', index, 'cues', 'background'];
    const drowned = drownedLampOf(stage, signalsOf(stage));
    if (drowned !== undefined) {
      const message = `The background cue of stage ${index + 1} keeps ${quote(drowned)} lit, so the puzzle can show nothing on it. Take it out of that cue.`;
      throw new Flaw(message, background);
    }
    if (isCoveredByBackground(stage, signalsOf(stage), design.parts)) {
      const text = `But the background cue of stage ${index + 1} uses the puzzle's own lamps or tones, and this finder was told which is which. See on the bench that you can tell.`;
      return { text, isWarning: true, path: background };
    }
    const remark = kindOfStage(stage).remark?.(stage);
    if (!remark) return [];
    return {
      text: `But in stage ${index + 1}, ${remark.text}`,
      isWarning: true,
      path: ['stages', index, ...remark.field],
    };
  });
  return remarks[0] ?? emptyCodeIn(design);
}

/** The box sets `{code}` as a stage's puzzle begins, which is after these. */
const BEFORE_THE_CODE: unknown[] = ['powerOn', 'waiting', 'choosing', 'intro'];

function emptyCodeIn(design: Design): Outcome | undefined {
  const early = boxTextsOf(design).find(
    ({ text, cue, stage = 0 }) =>
      stage === 0 && BEFORE_THE_CODE.includes(cue?.name) && holdsValue(text, 'code'),
  );
  const text =
    "But {code} is empty until a puzzle has begun, so the first finder gets no clue from it here. Move it to the stage's background cue.";
  return early && { text, isWarning: true, path: early.path };
}

/** Such as one that comes after many failures, or with a low battery. */
export function unearnedOpeningIn(design: Design): Outcome | undefined {
  const opening = openingsOf(design).find(({ isEarned }) => !isEarned);
  if (!opening) return undefined;
  const text = `But a step that this finder did not come to opens ${quote(opening.lock)} without a win. Remove it, unless you mean that.`;
  return { text, isWarning: true, path: opening.path };
}

/** After a game without a mistake. A prize that is said, sent or blinked may hang on a condition, as a lock may. */
export function withheldPrizeIn({ design, bestScore, rewardAtMs }: WatchedBox): Outcome | undefined {
  const holds = ({ key, value, atLeast = 0 }: StepCondition): boolean =>
    key === undefined && (value === 'score' || value === 'level' || atLeast === 0);
  const isGiven = ({ cue, score, conditions }: BoxText): boolean =>
    conditions.every(holds) && (rewardAtMs === undefined || (score <= bestScore && cue?.name !== 'failed'));
  const prize = mainPrizeOf(design);
  if (!prize || prize.givenIn.some(isGiven)) return undefined;
  const text = `But the box gives ${prize.name} only on a condition. Give that to every winner, unless you mean it.`;
  return { text, isWarning: true, path: prize.givenIn[0]?.path };
}

export const withRemark = (outcome: Outcome, remark: Outcome | undefined): Outcome =>
  remark ? { ...remark, text: `${outcome.text} ${remark.text}` } : outcome;
