/** Which steps, values and keys of a design can have a say in how a game ends. The search minds nothing else. */
import { formatPath } from '../../base/path';
import { conditionOf, counterSetBy, kindOfStep } from '../../catalog/steps/list';
import { type Cue, type PlacedStep, placedStepsOf } from '../../design/box/cue-list';
import { type Design, designShape } from '../../design/schema/design';
import { fieldsIn, type Shape, shapeAt } from '../../design/schema/shape';
import { type BoxValue, valuesOf } from '../../design/schema/values';
import { type Step, stepsIn } from '../../model/cues/step';
import { valueKey } from '../../model/text/values';

export interface DecidingStep extends PlacedStep {
  reads: BoxValue[];
}

export interface DecidingCue extends Cue {
  deciding: DecidingStep[];
  /** Whether one of those can come after a step that takes time. */
  lingers: boolean;
}

export interface Deciders {
  cues: DecidingCue[];
  steps: DecidingStep[];
  values: BoxValue[];
}

/** The names of the values that a step itself works with. */
function namesReadBy(design: Design, { step, path }: PlacedStep): string[] {
  if (conditionOf(step)?.key !== undefined) return [];
  const own = { ...step, steps: undefined, else: undefined };
  return [...fieldsIn(shapeAt(designShape, design, path) as Shape, own)].flatMap(({ shape, value }) => {
    const takesValue =
      shape.kind === 'reference' ? shape.to === 'value' : shape.kind === 'number' && shape.takesValue;
    return takesValue && typeof value === 'string' ? value : [];
  });
}

/** All that bears on whether the steps that are `isGoal` play. The owner's own cues are left out. */
export function decidersOf(design: Design, isGoal: (step: Step) => boolean): Deciders {
  const known = valuesOf(design);
  const named = (name?: string): BoxValue[] => [known.get(valueKey(name ?? '')) ?? []].flat();
  const all = placedStepsOf(design).filter(({ path }) => path[0] !== 'owner');
  const values = new Set<BoxValue>();
  const found = new Map<PlacedStep, DecidingStep>();
  const decides = (step: Step): boolean =>
    isGoal(step) || named(counterSetBy(step)).some((counter) => values.has(counter));

  for (let before = -1; found.size > before;) {
    before = found.size;
    for (const placed of all) {
      if (found.has(placed) || !stepsIn([placed.step], []).some(({ step }) => decides(step))) continue;
      const reads = namesReadBy(design, placed).flatMap(named);
      found.set(placed, { ...placed, reads });
      for (const value of [...reads, ...named(placed.cue.rule?.value)]) values.add(value);
    }
  }

  const cues = [...new Set(all.map(({ cue }) => cue))].flatMap((cue): DecidingCue | [] => {
    const own = all.filter((placed) => placed.cue === cue);
    const deciding = own.flatMap((placed) => found.get(placed) ?? []);
    const lingers = own.some(
      (slow, index) =>
        kindOfStep(slow.step).ms &&
        own.some((other, at) => found.has(other) && (at > index || isRepeatOf(other, slow))),
    );
    return deciding.length > 0 ? { ...cue, deciding, lingers } : [];
  });
  return { cues, steps: cues.flatMap(({ deciding }) => deciding), values: [...values] };
}

const isRepeatOf = (outer: PlacedStep, inner: PlacedStep): boolean =>
  outer.step.times !== undefined && formatPath(inner.path).startsWith(`${formatPath(outer.path)}.`);

/** The keys that set these cues off, and those that they ask about. */
export const keysOfCues = (cues: readonly DecidingCue[]): string[] => [
  ...new Set([...cues.flatMap(({ rule }) => rule?.keys ?? []), ...keysAskedBy(cues)]),
];

export const keysAskedBy = (cues: readonly DecidingCue[]): string[] =>
  cues.flatMap(({ deciding }) => deciding.flatMap(({ step }) => conditionOf(step)?.key ?? []));
