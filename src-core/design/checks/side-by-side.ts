/** What would go wrong only where a finder can leave a stage half done. */
import { quote } from '../../base/wording';
import { isSpringy } from '../../catalog/parts/roles';
import { kindOfStage, type Stage } from '../../catalog/puzzles/list';
import { stepsIn } from '../../model/cues/step';
import { error, type Problem, setTo } from '../../model/schema/problem';
import { hasConsequence, inputsOf, sideOf } from '../box/sides';
import type { Design } from '../schema/design';

const PLAY_IN_ANY_ORDER = setTo('Play them in any order', ['stageOrder'], 'anyOrder');

export function checkSideBySide(design: Design): Problem[] {
  if (design.stageOrder !== 'sideBySide') return [];
  return design.stages.flatMap((stage, index) => [
    ...checkSharing(design, stage, index),
    ...checkBackground(stage, index),
    ...checkOwnersKeys(design, index),
  ]);
}

const choosingKeysOf = (stage: Stage): string[] => kindOfStage(stage).keys(stage);

/** Stages can share a button that chooses none of them. Two that are chosen by one key have a problem of their own. */
function checkSharing(design: Design, stage: Stage, index: number): Problem[] {
  const helpers = inputsOf(design, stage).filter((name) => !choosingKeysOf(stage).includes(name));
  return helpers.flatMap((name) => {
    const other = design.stages.findIndex(
      (each) =>
        each !== stage &&
        (choosingKeysOf(each).includes(name) ||
          (!isSpringy(design.parts, name) && inputsOf(design, each).includes(name))),
    );
    if (other < 0) return [];
    const message = `This stage uses ${quote(name)}, which would turn the box to stage ${other + 1}. Give each stage its own, or use it in a rule of the box.`;
    return error(['stages', index], message, PLAY_IN_ANY_ORDER);
  });
}

function checkOwnersKeys(design: Design, index: number): Problem[] {
  if (!design.owner) return [];
  const { keys, teachKey } = design.owner;
  const late = sideOf(design, index).stayingKeys.find((key) => key === teachKey || keys.includes(key));
  if (late === undefined) return [];
  const message = `A move of ${quote(late)} waits until stage ${index + 1} can be played, so it could fail to let you in. Choose another key.`;
  return [error(['owner', late === teachKey ? 'teachKey' : 'keys'], message, PLAY_IN_ANY_ORDER)];
}

function checkBackground({ cues }: Stage, index: number): Problem[] {
  const found = stepsIn(cues.background, ['stages', index, 'cues', 'background']).find(({ step }) =>
    hasConsequence(step),
  );
  const message =
    'The background begins again whenever a finder comes back, so they could skip or repeat this step. Move it to a rule.';
  return found ? [error(found.path, message, PLAY_IN_ANY_ORDER)] : [];
}
