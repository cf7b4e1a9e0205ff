import type { Problem } from '../design/problem';
import type { Design } from '../design/schema';
import { kindOfPart } from '../parts/kinds';
import { kindOfStage } from '../puzzles/kinds';
import { checkCues } from './cues';
import { checkLife } from './life';
import { checkPins } from './pins';
import { checkReferences } from './references';

/** Everything but the size, which only the image can tell. */
export function checkDesign(design: Design): Problem[] {
  return [
    ...checkPins(design),
    ...checkReferences(design),
    ...Object.entries(design.parts).flatMap(
      ([name, part]) => kindOfPart(part).check?.(part, ['parts', name]) ?? [],
    ),
    ...design.stages.flatMap((stage, index) => kindOfStage(stage).check(stage, ['stages', index])),
    ...checkCues(design),
    ...checkLife(design),
  ];
}
