/** Which keys and dials are the finder's, and which only the owner's. */
import { namesFor } from '../../catalog/parts/roles';
import { kindOfStage } from '../../catalog/puzzles/list';
import { ANY_KEY, type Design } from '../schema/design';

/** The names of the keys and dials of the game, which leaves out the owner's hidden key. */
export const controlsOf = ({ startKey, stages }: Design): string[] => [
  ...(startKey === undefined || startKey === ANY_KEY ? [] : [startKey]),
  ...stages.flatMap((stage) => kindOfStage(stage).keys(stage)),
];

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
