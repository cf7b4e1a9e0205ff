/** Where a box says its prize or its answer to someone who has not earned it. */
import { kindOfStage } from '../../catalog/puzzles/list';
import { titleOfCue } from '../../design/box/cue-list';
import type { Design } from '../../design/schema/design';
import { upperFirst } from '../../model/records/record-type';
import { LEAST_SECRET_LENGTH, spells, wordsIn } from '../../model/text/secrets';
import { holdsValue } from '../../model/text/text';
import { type BoxText, boxTextsOf } from './box-texts';
import { type Prize, prizesOf } from './prizes';

export interface Leak {
  boxText: BoxText;
  /** A sentence or two for the owner. */
  text: string;
  /** False where the owner may well mean it. */
  isCertain: boolean;
}

/** Where a code in Morse or blinks is the puzzle itself. */
const CLUE_CUES: unknown[] = ['powerOn', 'waiting', 'choosing', 'intro', 'background'];

const ADD_CONDITION = 'make it a hint with an "Only if" step';
const RAISE_CONDITION = 'have its "Only if" step wait for a key, some minutes or several failures';

/** The worst, if there are several. */
export function leakIn(design: Design): Leak | undefined {
  const boxTexts = boxTextsOf(design);
  const prizes = prizesOf(design, boxTexts);
  const hasOnePrize = prizes.filter(({ givenIn }) => givenIn.length > 0).length === 1;
  const leaks = [
    ...prizes.flatMap((prize) => leaksOfPrize(design, boxTexts, prize, hasOnePrize)),
    ...design.stages.flatMap((_, index) => leaksOfCode(design, boxTexts, index)),
  ];
  return leaks.find(({ isCertain }) => isCertain) ?? leaks[0];
}

function leaksOfPrize(design: Design, boxTexts: BoxText[], prize: Prize, isOnlyPrize: boolean): Leak[] {
  const telling = boxTexts.filter(({ text }) => prize.parts.some((isIn) => isIn(text)));
  const isWholeIn = (some: BoxText[]): boolean =>
    prize.parts.every((isIn) => some.some(({ text }) => isIn(text)));
  const isInReward = isWholeIn(prize.givenIn);
  // What the reward does not give is the prize of the stages before.
  const isPastAStage = ({ stage = 0 }: BoxText): boolean => stage > 0 && design.stageOrder === 'inOrder';
  const unearned = telling.filter((boxText) => !boxText.isEarned && (isInReward || !isPastAStage(boxText)));
  // One of a quiz's choices is not told apart from the others.
  const outright = unearned.filter(({ isHint, path }) => !isHint && !path.includes('choices'));
  const early = telling.filter(
    (boxText) =>
      boxText.isEarned &&
      boxText.stage !== undefined &&
      !prize.givenIn.includes(boxText) &&
      isWholeIn([boxText]),
  );

  const leakOf = (boxText: BoxText, when: string): Leak => {
    const isCertain = prize.isCertain && outright.includes(boxText) && isWholeIn(outright);
    const what = isWholeIn([...unearned, boxText]) ? prize.name : `half of ${prize.name}`;
    const remedy = isCertain ? 'Leave that to the reward.' : 'Leave that to the reward, unless you mean it.';
    return { boxText, isCertain, text: `${placeOf(design, boxText)} gives ${what} ${when}. ${remedy}` };
  };
  return [
    ...unearned.map((boxText) => leakOf(boxText, 'to a finder who has not won')),
    ...(isInReward && (prize.isFinal || isOnlyPrize) ? early : []).map((boxText) =>
      leakOf(boxText, 'before the box is solved'),
    ),
  ];
}

/** A random code is new in each game, so it is no secret once that is over, and its clue must tell it meanwhile. */
function leaksOfCode(design: Design, boxTexts: BoxText[], index: number): Leak[] {
  const stage = design.stages[index];
  const codes = (stage && kindOfStage(stage).fixedCodes?.(stage)) ?? [];
  const tells = ({ text, cue, stage: own = index }: BoxText): boolean =>
    // `{code}` is empty until a game has been played.
    (codes.length > 0 &&
      own === index &&
      holdsValue(text, 'code') &&
      !['powerOn', 'lowBattery'].includes(cue?.name ?? '')) ||
    codes.some((code) => wordsIn(code).join('').length >= LEAST_SECRET_LENGTH && spells(text, code));
  // Another stage may give it as a clue to carry along, but not for getting that stage wrong.
  const isUnsolvedAt = ({ stage: own = index, cue }: BoxText): boolean =>
    own === index ||
    (['failed', 'mistake'].includes(cue?.name ?? '') && (own < index || design.stageOrder !== 'inOrder'));
  const telling = boxTexts.filter(
    (boxText) => isUnsolvedAt(boxText) && !boxText.isEarned && !boxText.isHint && tells(boxText),
  );
  const isTheClue = telling.some(({ isSignalled, cue }) => isSignalled && CLUE_CUES.includes(cue?.name));
  return telling
    .filter(({ isSignalled }) => !(isSignalled && isTheClue))
    .map((boxText) => ({
      boxText,
      // It may be there to be remembered.
      isCertain: boxText.cue?.name !== 'intro',
      text: `${placeOf(design, boxText)} gives away the code${design.stages.length > 1 ? ` of stage ${index + 1}` : ''}, which is the same for every finder. Take it out, or ${boxText.conditions.length > 0 ? RAISE_CONDITION : ADD_CONDITION}.`,
    }));
}

const placeOf = (design: Design, { cue, stage = 0 }: BoxText): string =>
  cue ? upperFirst(titleOfCue(design, cue)) : `The text of stage ${stage + 1}`;
