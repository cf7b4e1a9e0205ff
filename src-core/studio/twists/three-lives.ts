import { type Path, valueAt } from '../../base/path';
import { quote } from '../../base/wording';
import { kindOfStage, type Stage } from '../../catalog/puzzles/list';
import { counterSetBy, verdictOf } from '../../catalog/steps/list';
import { placedStepsOf } from '../../design/box/cue-list';
import type { Design } from '../../design/schema/design';
import { type Step, stepsIn, TO_START_OVER } from '../../model/cues/step';
import type { Edit } from '../../model/schema/problem';
import { valueKey } from '../../model/text/values';
import { anySignaller, describeSignals, onScreen } from './outlets';
import { freeCounterName, insertAt, NO_STAGE, refuse, type Twist } from './twist';

const LIVES = 3;
const COUNTER = 'lives';

export const threeLives: Twist = {
  name: 'Three lives',
  about: 'A finder who fails goes on from where they were. The third failure ends the game.',
  offerFor(design) {
    if (design.stages.length === 0) return NO_STAGE;
    const failable = design.stages.filter((stage) => canBeFailed(design, stage));
    if (failable.length === 0)
      return refuse('No wrong move fails a stage of this box, so no life could be lost.');
    const stages = failable.filter(({ cues }) => !takesItsOwnWay(cues.failed));
    const [first] = stages;
    if (!first) return refuse('The Failed cue already decides what follows a failure. Change it there.');

    const earlier = livesIn(design);
    const counter = earlier ?? freeCounterName(design, COUNTER);
    const signaller = anySignaller(design);
    const showing = onScreen(design, `Lives left: {${counter}}`, `{${counter}} LEFt`);
    const told =
      showing ?? (signaller && { do: 'blinks', text: `{${counter}}`, ...signaller, pauseMs: 1000 });
    const how = !showing && signaller ? ` The lives left come as blinks ${describeSignals(signaller)}.` : '';
    return {
      edits: [
        ...(earlier ? [] : [{ path: ['counters', counter], value: { start: LIVES } }]),
        ...stages.flatMap((stage) => editsFor(design, stage, counter, told)),
      ],
      path: [...pathOf(design, first), 'cues', 'failed', first.cues.failed.length],
      note: `Failed now takes 1 off the counter ${quote(counter)}, and ends the game at 0.${how}`,
    };
  },
};

const pathOf = (design: Design, stage: Stage): Path => ['stages', design.stages.indexOf(stage)];

/** A stage that fails as it starts is an ending, which there is no use in trying again. */
function canBeFailed(design: Design, stage: Stage): boolean {
  const failsByStep = placedStepsOf(design).some(
    ({ step, cue }) =>
      verdictOf(step) === 'fail' && (cue.stage ?? stage) === stage && cue.rule?.when !== 'start',
  );
  const kind = kindOfStage(stage);
  if (failsByStep) return true;
  // A box that is carried about fails at each look on the way, and counts its own tries.
  if (kind.isMadeOfRules || kind.keepsProgress) return false;
  return valueAt(stage, ['mistakesAllowed']) !== 'any' && (kind.canFail?.(stage) ?? true);
}

/** No step that was put after these could be counted on to play. */
const takesItsOwnWay = (steps: Step[]): boolean =>
  stepsIn(steps, []).some(({ step }) => step.times === 'forever' || typeof verdictOf(step) === 'object');

/** A stage that is added later shares the lives of the others. */
const livesIn = (design: Design): string | undefined =>
  design.stages
    .flatMap(({ cues }) => (takesItsOwnWay(cues.failed) ? cues.failed : []))
    .map(counterSetBy)
    .find((counter) => counter?.startsWith(COUNTER));

function editsFor(design: Design, stage: Stage, counter: string, told: object | undefined): Edit[] {
  const path = pathOf(design, stage);
  const startedOver = stage.afterFailure === 'startOver';
  const gameOver = onScreen(design, 'Game over', 'End');
  // The box starts over when the time is up, so it must not promise another life.
  const outOfTime = { do: 'if', value: 'timeLeft', atMost: 0, steps: [{ do: 'set', counter, to: 0 }] };
  const steps = [
    { do: 'set', counter, subtract: 1 },
    ...((stage.timeLimit ?? design.timeLimit) ? [outOfTime] : []),
    {
      do: 'if',
      value: counter,
      atMost: 0,
      steps: [...(gameOver ? [gameOver] : []), { do: 'go', stage: TO_START_OVER }],
    },
    ...(startedOver ? resetsFor(design, stage) : []),
    ...(told ? [told] : []),
  ];
  const retry = kindOfStage(stage).levelCount ? 'retryLevel' : 'retryStage';
  return [
    ...(startedOver ? [{ path: [...path, 'afterFailure'], value: retry }] : []),
    ...insertAt([...path, 'cues', 'failed'], stage.cues.failed.length, steps),
  ];
}

/** Starting over used to put back the counters that only this stage changes. Its next life must not begin lost. */
function resetsFor(design: Design, stage: Stage): object[] {
  const steps = placedStepsOf(design);
  return Object.entries(design.counters ?? {}).flatMap(([counter, { start, kept }]) => {
    const setters = steps.filter(({ step }) => valueKey(counterSetBy(step) ?? '') === valueKey(counter));
    // An intro does not play again, so what it sets must stay.
    const isItsOwn =
      setters.length > 0 && setters.every(({ cue }) => cue.stage === stage && cue.name !== 'intro');
    return isItsOwn && !kept ? { do: 'set', counter, to: start } : [];
  });
}
