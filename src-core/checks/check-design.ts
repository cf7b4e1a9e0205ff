import type { Problem } from '../design/problem';
import type { Design } from '../design/schema';
import { checkCues } from './cues';
import { checkLife } from './life';
import { checkLocks } from './locks';
import { checkParts } from './parts';
import { checkPins } from './pins';
import { checkReferences } from './references';
import { checkStages } from './stages';
import { checkTexts } from './texts';

/** Everything but the size, which only the image can tell. */
export function checkDesign(design: Design): Problem[] {
  return [
    ...checkPins(design),
    ...checkReferences(design),
    ...checkParts(design),
    ...checkStages(design),
    ...checkCues(design),
    ...checkTexts(design),
    ...checkLife(design),
    ...checkLocks(design),
  ];
}
