/** What a finder works the box with. */
import { ANY_KEY, type Design } from '../design/schema';
import { kindOfStage } from '../puzzles/kinds';

/** The names of the keys and dials of the game, which leaves out the owner's hidden key. */
export const controlsOf = ({ startKey, stages }: Design): string[] => [
  ...(startKey === undefined || startKey === ANY_KEY ? [] : [startKey]),
  ...stages.flatMap((stage) => kindOfStage(stage).keys(stage)),
];

export function toolsFor(design: Design): string[] {
  const tools = controlsOf(design).flatMap((name) => {
    const part = design.parts[name];
    if (part?.type === 'reed') return 'a magnet';
    return part?.type === 'sensor' && part.senses === 'light' ? 'a torch (flashlight)' : [];
  });
  return [...new Set(tools)].sort();
}
