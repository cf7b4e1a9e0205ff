import { error, type Problem, setTo, warning } from '../design/problem';
import { ringOf } from '../design/ring';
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
    ...checkRing(design),
  ];
}

function checkChoosing({ stages, stageOrder }: Design): Problem[] {
  if (stageOrder === 'inOrder') return [];
  const keys = stages.map((stage) => kindOfStage(stage).keys(stage));
  return keys.flatMap((own, index) => {
    const shared = own.find((key) => keys.slice(0, index).flat().includes(key));
    if (shared === undefined) return [];
    const message = `A finder chooses a stage by one of its keys, but ${quote(shared)} belongs to two. Give each stage its own, or play them in order.`;
    return error(['stages', index], message, setTo('Play them in order', ['stageOrder'], 'inOrder'));
  });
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
    ...(design.stageOrder === 'inOrder' ? [] : [['stageOrder']]),
    ...(['restartKey', 'hintKey', 'mostMoves'] as const)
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
