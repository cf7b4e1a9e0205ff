import { quote } from '../../base/wording';
import { kindOfPart } from '../../catalog/parts/list';
import { isSensor, isSpringy, partOf } from '../../catalog/parts/roles';
import { movesOf } from '../../catalog/puzzles/code/symbols';
import { endlessStageOf, kindOfStage, type Stage } from '../../catalog/puzzles/list';
import { error, type Problem, setTo, warning } from '../../model/schema/problem';
import type { Design } from '../schema/design';

/** Each stage by itself, and how they go together. */
export function checkStages(design: Design): Problem[] {
  return [
    ...design.stages.flatMap((stage, index) =>
      kindOfStage(stage).check(stage, ['stages', index], design.parts),
    ),
    ...checkChoosing(design),
    ...checkEndless(design),
    ...design.stages.flatMap((stage, index) => [
      ...checkTimeLimits(design, stage, index),
      ...checkGuessing(design, stage, index),
    ]),
    ...design.stages.flatMap((stage, index) => checkUnattended(design, stage, index) ?? []),
  ];
}

function checkChoosing(design: Design): Problem[] {
  const { stages, stageOrder } = design;
  if (stageOrder === 'inOrder') return [];
  const keys = stages.map((stage) => kindOfStage(stage).keys(stage));
  return keys.flatMap((own, index) => {
    if (own.every((name) => isSensor(design.parts, name))) {
      const message =
        'A finder chooses a stage by touching it, and this one has nothing to touch. Play the stages in order.';
      return error(['stages', index], message, setTo('Play them in order', ['stageOrder'], 'inOrder'));
    }
    const shared = own.find((key) => keys.slice(0, index).flat().includes(key));
    if (shared === undefined) return [];
    const message = `A finder chooses a stage by one of its keys, but ${quote(shared)} belongs to two. Give each stage its own, or play them in order.`;
    return error(['stages', index], message, setTo('Play them in order', ['stageOrder'], 'inOrder'));
  });
}

function followsWeather({ parts }: Design, name: string): boolean {
  const part = partOf(parts, name);
  return (part && kindOfPart(part).sensesWeather?.(part)) ?? false;
}

/** Whether a sensor could complete it, with the rest left as the last finder put it. */
function isByWeather(design: Design, stage: Stage): boolean {
  if (stage.puzzle !== 'pattern') return false;
  const needsAHand = stage.keys.some(({ key, on }) => on && isSpringy(design.parts, key));
  return (
    !needsAHand &&
    kindOfStage(stage)
      .keys(stage)
      .some((name) => isSensor(design.parts, name))
  );
}

function checkTimeLimits(design: Design, stage: Stage, index: number): Problem[] {
  const leastMs = kindOfStage(stage).leastMs?.(stage) ?? 0;
  const limits = [
    { limit: stage.timeLimit, path: ['stages', index] },
    { limit: design.timeLimit, path: [] },
  ];
  return limits
    .filter(({ limit }) => limit && limit.ms <= leastMs)
    .map(({ path }) =>
      error(
        [...path, 'timeLimit', 'ms'],
        `Stage ${index + 1} takes over ${leastMs} ms, so nobody could solve it in time. Allow more.`,
      ),
    );
}

/** Where a lock-out would never hear of a wrong guess. */
function checkGuessing({ lockOut }: Design, stage: Stage, index: number): Problem[] {
  if (!lockOut) return [];
  const warn = (field: string, message: string): Problem[] => [
    warning(['stages', index, field], `The lock-out cannot stop guessing here. ${message}`),
  ];
  if (stage.puzzle === 'wires' && stage.wrongWire === 'blocks')
    return warn('wrongWire', 'Let a wrong wire end the game.');
  if (stage.puzzle !== 'code') return [];
  if (stage.rolling) return warn('rolling', 'With a rolling match, nothing is ever wrong.');
  const isUneven = new Set(stage.answers.map((answer) => movesOf(stage, answer).length)).size > 1;
  return isUneven && stage.enterKey === undefined
    ? warn('answers', 'Make the answers equally long, or add an enter key.')
    : [];
}

/** Stages that go on with nobody there. */
function checkUnattended(design: Design, stage: Stage, index: number): Problem | undefined {
  const path = ['stages', index];
  const needsStart = index === 0 && design.startKey === undefined;
  const startWithAnyKey = setTo('Start with any key', ['startKey'], 'any');
  if (
    isByWeather(design, stage) &&
    (needsStart || (design.sleepAfterMs === 'never' && !stage.timeLimit && !design.timeLimit))
  ) {
    const remedy = 'Give the box a start key, and let it sleep or set a time limit.';
    const fix = needsStart ? startWithAnyKey : undefined;
    if (
      kindOfStage(stage)
        .keys(stage)
        .some((name) => followsWeather(design, name))
    )
      return error(path, `Sunrise or a warm day could solve this with nobody there. ${remedy}`, fix);
    return warning(
      path,
      `If what it senses can change with nobody there, this could solve itself. ${remedy}`,
      fix,
    );
  }
  if (stage.puzzle !== 'journey') return undefined;
  if (stage.tries !== undefined && needsStart) {
    return error(
      [...path, 'tries'],
      'The box would use up its tries by itself. Give it a start key.',
      startWithAnyKey,
    );
  }
  if (stage.tries !== undefined && stage.afterFailure !== 'startOver') {
    const place = [...path, 'afterFailure'];
    return error(
      place,
      'Trying again at once would use up the tries. Let the box start over.',
      setTo('Start over', place, undefined),
    );
  }
  const isFirst = design.stages.findIndex(({ puzzle }) => puzzle === 'journey') === index;
  if (!isFirst || (index > 0 && stage.places.length > 1)) {
    return error(
      path,
      'A box has one reverse geocache, and one of several places must be its first stage. Move or remove it.',
    );
  }
  if (stage.tries === undefined || design.owner) return undefined;
  return warning(
    [...path, 'tries'],
    "Once the tries are spent, the box stays shut for every finder. Add the owner's way in, which gives them back.",
  );
}

function checkEndless({ stages, cues }: Design): Problem[] {
  const index = endlessStageOf(stages);
  if (index < 0 || (index === stages.length - 1 && cues.reward.length === 0)) return [];
  const place = ['stages', index, 'rule', 'rounds'];
  const message = 'This stage never ends, so no finder reaches the reward. Give it a last round.';
  return [warning(place, message, setTo('End at round 10', place, 10))];
}
