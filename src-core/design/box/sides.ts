/** What the engine must know of each stage, where they run side by side. */
import { isSensor, isSpringy, namesFor } from '../../catalog/parts/roles';
import { kindOfStage, type Stage } from '../../catalog/puzzles/list';
import { keysOfRules } from '../../catalog/rules/keys';
import { conditionOf, kindOfStep } from '../../catalog/steps/list';
import { type Step, stepsIn } from '../../model/cues/step';
import { valueKey } from '../../model/text/values';
import { type Design, designShape } from '../schema/design';
import { type Field, fieldsIn, type Shape, shapeAt } from '../schema/shape';
import { cuesOf } from './cue-list';

export interface Side {
  /** A press of one of these turns to it, as does a turn of one of the dials. */
  pressedKeys: string[];
  dials: string[];
  /** Wires, switches, and buttons that are held. Any move of one turns to it, as soon as the box can. */
  stayingKeys: string[];
  /** Whether its lamps show it while the finder is at another. */
  staysLit: boolean;
  takesTouch: boolean;
  /** Whether a cue in the middle of it does more than show things, and so must not be cut short. */
  mustFinishCues: boolean;
}

/** The cues that play while a stage cannot be left, or that begin again when it is taken up. */
const AROUND_THE_PLAY = ['intro', 'won', 'failed', 'notReady', 'background', 'rule'];

/** The keys and dials that do something in it. */
export function inputsOf({ parts }: Design, stage: Stage): string[] {
  const kind = kindOfStage(stage);
  const watched = (stage.rules ?? []).flatMap(({ value }) => (value === undefined ? [] : valueKey(value)));
  return [
    ...new Set([
      ...(kind.aside?.turningKeys?.(stage) ?? kind.keys(stage)),
      ...(stage.rules ?? []).flatMap(({ keys = [] }) => keys),
      ...namesFor(parts, 'dial').filter((dial) => watched.includes(valueKey(dial))),
    ]),
  ];
}

/** Whether it changes something that outlasts it, or gives a prize. */
export const hasConsequence = (step: Step): boolean =>
  step.prize !== undefined || !(kindOfStep(step).ms ?? step.steps ?? conditionOf(step));

function lampsIn(design: Design, index: number): Field[] {
  const shape = shapeAt(designShape, design, ['stages', index]) as Shape;
  return [...fieldsIn(shape, design.stages[index])].filter(
    (field) => field.shape.kind === 'part' && field.shape.role === 'lamp',
  );
}

/** A lamp that another stage uses too would mislead the finder there. */
function hasLampsToItself(design: Design, index: number): boolean {
  const ofOthers = design.stages.flatMap((_, other) => (other === index ? [] : lampsIn(design, other)));
  return lampsIn(design, index)
    .filter(({ path: [field] }) => field !== 'cues' && field !== 'rules' && field !== 'progressLamp')
    .every((own) => !ofOthers.some(({ value }) => value === own.value));
}

export function sideOf(design: Design, index: number): Side {
  const { parts, stages } = design;
  const stage = stages[index] as Stage;
  const kind = kindOfStage(stage);
  // One that several stages use, such as an enter key, goes to the stage that is being played.
  const ofOthers = stages.flatMap((other) => (other === stage ? [] : inputsOf(design, other)));
  const own = inputsOf(design, stage).filter((name) => !ofOthers.includes(name));
  const keys = own.filter((name) => namesFor(parts, 'key').includes(name));
  const mayStayOn = kind.mayLeaveKeysOn && !kind.isMadeOfRules ? kind.keys(stage) : [];
  const stays = (key: string): boolean =>
    !isSensor(parts, key) &&
    (mayStayOn.includes(key) || (!isSpringy(parts, key) && keysOfRules(stage.rules).includes(key)));
  const staysLit = hasLampsToItself(design, index);
  const takesTouch = kind.aside?.takesTouch ?? true;
  return {
    pressedKeys: keys.filter((key) => !stays(key)),
    dials: own.filter((name) => namesFor(parts, 'dial').includes(name)),
    stayingKeys: keys.filter(stays),
    staysLit,
    takesTouch: takesTouch === 'ifLit' ? staysLit : takesTouch,
    mustFinishCues: cuesOf(design)
      .filter((cue) => cue.stage === stage && !AROUND_THE_PLAY.includes(cue.name))
      .some(({ steps }) => stepsIn(steps, []).some(({ step }) => hasConsequence(step))),
  };
}
