/** Loops with no pause in them. The engine bears them, but they race through their steps and waste the battery. */
import type { Path } from '../../base/path';
import { quote } from '../../base/wording';
import { conditionOf, counterSetBy, kindOfStep, takesTime, verdictOf } from '../../catalog/steps/list';
import { type Step, stepsIn } from '../../model/cues/step';
import { type Problem, warning } from '../../model/schema/problem';
import { valueKey } from '../../model/text/values';
import { type Cue, cuesOf, placedStepsOf } from '../box/cue-list';
import type { Design } from '../schema/design';
import { stageIndexOf } from '../schema/ids';

const LOOPING_CUES = ['waiting', 'choosing', 'background', 'notReady', 'lockedOut', 'blocked'];

export function checkLoops(design: Design): Problem[] {
  const cues = cuesOf(design);
  return [
    ...placedStepsOf(design)
      .filter(({ step }) => step.times === 'forever' && !hasPause(step))
      .map(({ path }) => withoutPause([...path, 'steps'], 'This repeats for ever')),
    ...cues
      .filter(
        ({ name, steps }) =>
          LOOPING_CUES.includes(name) && !steps.some(hasPause) && countersRacedBy(steps).length > 0,
      )
      .map(({ path }) => withoutPause(path, 'This cue loops')),
    ...checkChanges(cues),
    ...checkJumps(design, cues),
  ];
}

const hasPause = (outer: Step): boolean => stepsIn([outer], []).some(({ step }) => takesTime(step));

const addPause = (list: Path): Problem['fix'] => ({
  label: 'Add a wait',
  edits: [{ path: [...list, 0], insert: { do: 'wait', ms: 1000 } }],
});

const withoutPause = (list: Path, loops: string): Problem =>
  warning(
    list,
    `${loops} with no pause, so its steps run hundreds of times a second. Add a step that takes time.`,
    addPause(list),
  );

/** Those that are sure to run, before any time has passed. */
function firstSteps(steps: readonly Step[]): Step[] {
  const pause = steps.findIndex(hasPause);
  return steps
    .slice(0, pause < 0 ? undefined : pause)
    .flatMap((step) => (step.steps && !conditionOf(step) ? firstSteps(step.steps) : step));
}

const countersRacedBy = (steps: readonly Step[]): string[] =>
  firstSteps(steps).flatMap((step) =>
    kindOfStep(step).keepsChanging?.(step) ? (counterSetBy(step) ?? []) : [],
  );

/** Of each circle, the one that comes first in the list. */
function firstsOfCircles<Item>(items: Item[], after: (item: Item) => Item[]): Item[] {
  const seen = new Set<Item>();
  return items.filter((item) => {
    if (seen.has(item)) return false;
    const reached = new Set(after(item));
    for (const each of reached) for (const next of after(each)) reached.add(next);
    if (reached.has(item)) for (const each of reached) seen.add(each);
    return reached.has(item);
  });
}

function checkChanges(cues: Cue[]): Problem[] {
  const watchers = cues.filter(({ rule }) => rule?.value !== undefined);
  const setOff = new Map(
    watchers.map((cue) => {
      const raced = countersRacedBy(cue.steps).map(valueKey);
      const holdsToo = ({ stage }: Cue): boolean => !stage || !cue.stage || stage === cue.stage;
      return [
        cue,
        watchers.filter((other) => holdsToo(other) && raced.includes(valueKey(other.rule?.value ?? ''))),
      ];
    }),
  );
  return firstsOfCircles(watchers, (cue) => setOff.get(cue) ?? []).map(({ path, rule }) =>
    warning(
      path.slice(0, -1),
      `This rule leads to another change of ${quote(rule?.value)}, so it sets itself off again with no pause. Begin it with a step that takes time, or give it a condition.`,
      addPause(path),
    ),
  );
}

function checkJumps(design: Design, cues: Cue[]): Problem[] {
  const jumps = design.stages.map((stage) => {
    const starts = cues.filter((cue) => cue.stage === stage && cue.rule?.when === 'start');
    const intro = stage.cues.intro;
    const steps = [
      ...firstSteps(intro),
      ...(intro.some(hasPause) ? [] : starts.flatMap((cue) => firstSteps(cue.steps))),
    ];
    const [verdict] = steps.flatMap((step) => verdictOf(step) ?? []);
    return typeof verdict === 'object' ? stageIndexOf(design, verdict.goTo) : undefined;
  });
  return firstsOfCircles([...jumps.keys()], (index) =>
    jumps[index] === undefined ? [] : [jumps[index]],
  ).map((index) =>
    warning(
      ['stages', index],
      'As soon as this stage begins, the game goes on and comes back to it, with no pause. Give its "Go to a stage" step a condition, or another event.',
    ),
  );
}
