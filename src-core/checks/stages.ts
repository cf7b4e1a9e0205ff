import { error, type Problem, setTo, warning } from '../design/problem';
import { ringOf } from '../design/ring';
import { partOf } from '../design/roles';
import type { Design } from '../design/schema';
import { quote } from '../design/wording';
import { kindOfStage, type Stage } from '../puzzles/kinds';
import { levelCount } from '../puzzles/memory/levels';

/** Each stage by itself, and how they go together. */
export function checkStages(design: Design): Problem[] {
  return [
    ...design.stages.flatMap((stage, index) =>
      kindOfStage(stage).check(stage, ['stages', index], design.parts),
    ),
    ...checkChoosing(design),
    ...checkEndless(design),
    ...design.stages.flatMap((stage, index) => checkUnattended(design, stage, index) ?? []),
    ...checkRing(design),
  ];
}

function checkChoosing(design: Design): Problem[] {
  const { stages, stageOrder } = design;
  if (stageOrder === 'inOrder') return [];
  const keys = stages.map((stage) => kindOfStage(stage).keys(stage));
  return keys.flatMap((own, index) => {
    if (own.length === 0 || isByWeather(design, stages[index])) {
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

/** Whether sensors alone decide it. */
function isByWeather({ parts }: Design, stage: Stage | undefined): boolean {
  return (
    stage?.puzzle === 'pattern' &&
    kindOfStage(stage)
      .keys(stage)
      .every((name) => partOf(parts, name)?.type === 'sensor')
  );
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
    const message =
      'Sunrise or a warm day could solve this with nobody there. Give the box a start key, and let it sleep or set a time limit.';
    return error(path, message, needsStart ? startWithAnyKey : undefined);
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
  if (isFirst && (index === 0 || stage.places.length === 1)) return undefined;
  return error(
    path,
    'A box has one reverse geocache, and one of several places must be its first stage. Move or remove it.',
  );
}

function checkEndless({ stages, cues }: Design): Problem[] {
  const index = stages.findIndex((stage) => stage.puzzle === 'memory' && levelCount(stage) === Infinity);
  if (index < 0 || (index === stages.length - 1 && cues.reward.length === 0)) return [];
  const place = ['stages', index, 'rule', 'rounds'];
  const message = 'This stage never ends, so no finder reaches the reward. Give it a last round.';
  return [warning(place, message, setTo('End at round 10', place, 10))];
}

const isOnBoards = (stage: Stage): boolean => stage.puzzle === 'lightsOut' && stage.layout === 'boards';

/** The boards of a ring tell each other only of flips, so nothing else may set one apart from the rest. */
function checkRing(design: Design): Problem[] {
  const ring = ringOf(design);
  const index = design.stages.findIndex(isOnBoards);
  const stage = design.stages[index];
  if (!ring) {
    return stage
      ? [
          error(
            ['stages', index, 'layout'],
            'This needs the leads to the other boards. Add a "Ring of boards" to the parts.',
          ),
        ]
      : [];
  }
  if (stage?.puzzle !== 'lightsOut' || design.stages.length > 1) {
    return [
      error(
        ['parts', ring.name],
        'A ring of boards plays one stage: lights-out, laid out as a ring of boards. Make it so, or remove this part.',
      ),
    ];
  }

  const outOfStep = 'This would put one board out of step with the rest of the ring. Remove it.';
  const unwanted = [
    ...(design.startKey === undefined ? [] : [['startKey']]),
    ...(['timeLimit', 'lockOut', 'owner'] as const).filter((field) => design[field]).map((field) => [field]),
    ...(design.stageOrder === 'inOrder' ? [] : [['stageOrder']]),
    ...(['restartKey', 'hintKey', 'mostMoves', 'timeLimit'] as const)
      .filter((field) => stage[field] !== undefined)
      .map((field) => ['stages', 0, field]),
    ...(stage.sizes.length > 0 ? [['stages', 0, 'sizes']] : []),
  ];
  const problems = unwanted.map((path) => error(path, outOfStep, setTo('Remove it', path, undefined)));
  if (design.sleepAfterMs !== 'never') {
    const message = 'A board that sleeps would miss the flips of its neighbours. Keep it awake.';
    problems.push(error(['sleepAfterMs'], message, setTo('Never sleep', ['sleepAfterMs'], 'never')));
  }
  return problems;
}
