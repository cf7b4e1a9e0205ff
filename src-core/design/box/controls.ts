/** Which keys and dials are the finder's, and which only the owner's. */
import { namesFor } from '../../catalog/parts/roles';
import { kindOfStage } from '../../catalog/puzzles/list';
import { keysOfRules } from '../../catalog/rules/keys';
import { ANY_KEY, type Design } from '../schema/design';

/** The names of the keys and dials of the game, which leaves out the owner's hidden key. */
export const controlsOf = (design: Design): string[] => [
  ...playingKeysOf(design),
  ...keysOfRules(design.rules),
];

/** The start key, and those of the stages. */
export const playingKeysOf = ({ startKey, stages }: Design): string[] => [
  ...(startKey === undefined || startKey === ANY_KEY ? [] : [startKey]),
  ...stages.flatMap((stage) => [
    ...new Set([...kindOfStage(stage).keys(stage), ...keysOfRules(stage.rules)]),
  ]),
];

/** Those that only the rules of the box use, and that start no game. */
export function sideKeysOf(design: Design): string[] {
  const playing = playingKeysOf(design);
  return design.startKey === ANY_KEY ? [] : keysOfRules(design.rules).filter((key) => !playing.includes(key));
}

/** A key of the owner's that the game has no use for. */
export function isHidden(design: Design, key: string): boolean {
  const { keys = [], teachKey } = design.owner ?? {};
  return [...keys, teachKey].includes(key) && !controlsOf(design).includes(key);
}

export const findersKeysOf = (design: Design): string[] =>
  namesFor(design.parts, 'key').filter((key) => !isHidden(design, key));

/** The knob whose turn stands for a press, in a box that has no key for finders. */
export const knobForPressOf = (design: Design): string | undefined =>
  findersKeysOf(design).length === 0 ? namesFor(design.parts, 'dial')[0] : undefined;
