/** All that a box shows, sends or blinks. */
import { formatPath, leavesOf, type Path } from '../../base/path';
import { kindOfStage, type Stage } from '../../catalog/puzzles/list';
import { cueMs } from '../../catalog/steps/length';
import { counterSetBy, isSignalled } from '../../catalog/steps/list';
import { type Cue, type PlacedStep, placedStepsOf } from '../../design/box/cue-list';
import { isEarned, isForSideKey, scoreAskedFor } from '../../design/box/earned';
import { withFinal } from '../../design/box/final';
import type { Design } from '../../design/schema/design';
import type { StepCondition } from '../../model/cues/step';
import { VALUE } from '../../model/text/text';
import { valueKey } from '../../model/text/values';

export interface BoxText {
  /** With `{final}` written out, and each counter that no step sets. */
  text: string;
  path: Path;
  /** In Morse or blinks, and not on a screen. */
  isSignalled: boolean;
  /** Absent for a puzzle's own text. */
  cue?: Cue;
  /** From 0. Absent for a cue of the box itself. */
  stage?: number;
  isEarned: boolean;
  /** The score from which it plays, or 0. */
  score: number;
  /** Whether the owner keeps it back for a finder who is stuck, or who asks. */
  isHint: boolean;
  /** Those of the steps that it lies in. */
  conditions: StepCondition[];
}

const A_WHILE_MS = 60_000;

const isShown = (stage: Stage, path: Path): boolean =>
  (kindOfStage(stage).shownFields ?? ['text']).includes(
    path.findLast((key) => typeof key === 'string') ?? '',
  );

export function boxTextsOf(written: Design): BoxText[] {
  const design = withFinal(written);
  const inCues = placedStepsOf(design).flatMap((placed): BoxText | [] => {
    const { step, cue, path, conditions } = placed;
    if (!step.text || isNeverPlayed(design, placed)) return [];
    return {
      text: step.text,
      path: [...path, 'text'],
      isSignalled: isSignalled(step),
      cue,
      stage: cue.stage && design.stages.indexOf(cue.stage),
      isEarned: isEarned(design, placed) && !isForSideKey(design, cue),
      score: scoreAskedFor(placed),
      isHint: conditions.some((condition) => holdsBack(condition, cue)) || isHeldBackByRule(design, placed),
      conditions,
    };
  });
  const inPuzzles = design.stages.flatMap((each, stage) =>
    leavesOf({ ...each, cues: undefined, rules: undefined }, ['stages', stage])
      .filter(({ path }) => isShown(each, path))
      .map(({ path, value }): BoxText => ({
        text: String(value),
        path,
        stage,
        isSignalled: false,
        isEarned: false,
        score: 0,
        isHint: false,
        conditions: [],
      })),
  );
  const fixed = fixedCountersOf(design);
  const writeOut = (boxText: BoxText): BoxText => ({
    ...boxText,
    text: boxText.text.replace(VALUE, (whole, name: string) => fixed.get(valueKey(name)) ?? whole),
  });
  return [...withDigitsJoined(inCues.map(writeOut)), ...inPuzzles.map(writeOut)];
}

/** Such as a padlock's code, which the owner keeps in a counter so as to set it from the studio. */
function fixedCountersOf(design: Design): Map<string, string> {
  const counters = Object.entries(design.counters ?? {});
  const fixed = new Map(counters.map(([name, { start }]) => [valueKey(name), String(start)]));
  for (const { step } of placedStepsOf(design)) fixed.delete(valueKey(counterSetBy(step) ?? ''));
  return fixed;
}

const isSignalledDigits = ({ isSignalled, text }: BoxText): boolean => isSignalled && /^[\d ]+$/.test(text);
const listOf = ({ path }: BoxText): string => formatPath(path.slice(0, -2));

/** A number may be sent in several steps, such as with another lamp for each digit. */
function withDigitsJoined(boxTexts: BoxText[]): BoxText[] {
  const joined: BoxText[] = [];
  for (const boxText of boxTexts) {
    const last = joined.at(-1);
    if (last && [last, boxText].every(isSignalledDigits) && listOf(last) === listOf(boxText))
      joined[joined.length - 1] = { ...last, text: `${last.text} ${boxText.text}` };
    else joined.push(boxText);
  }
  return joined;
}

const isNeverPlayed = ({ stageOrder }: Design, { cue }: PlacedStep): boolean =>
  cue.name === 'choosing' && stageOrder === 'inOrder';

/** Whether a finder must ask for it with a key that is not the puzzle's, or must have been there for a while. */
function isHeldBackByRule(design: Design, { cue, path }: PlacedStep): boolean {
  const { rule, stage } = cue;
  if (!rule) return false;
  if (
    stage
      ? rule.keys?.every((key) => !kindOfStage(stage).keys(stage).includes(key))
      : isForSideKey(design, cue)
  )
    return true;
  const beforeMs = cueMs(rule.steps.slice(0, Number(path[cue.path.length])));
  return rule.value === 'minutes' || (rule.ms ?? 0) + beforeMs >= A_WHILE_MS;
}

/** A count such as `games` holds nothing back, since it stays up for every later finder. */
function holdsBack({ key, value, atLeast = 0, atMost }: StepCondition, { name, stage }: Cue): boolean {
  if (key !== undefined) return true;
  if (['timeLeft', 'triesLeft', 'metres', 'parLeft'].includes(value)) return atMost !== undefined;
  // The failure or mistake that a cue answers has been counted by then.
  if (value === 'failures') return atLeast > Number(name === 'failed');
  if (value === 'mistakes' && name === 'failed') {
    const allowed = stage && 'mistakesAllowed' in stage ? stage.mistakesAllowed : 0;
    return atLeast > (allowed === 'any' ? 0 : allowed) + 1;
  }
  if (value === 'mistakes') return atLeast > Number(name === 'mistake');
  return ['minutes', 'moves', 'rightPlace'].includes(value) && atLeast > 0;
}
