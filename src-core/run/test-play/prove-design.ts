/** Has simulated finders play a design's real image, each at a new box. */
import type { Image } from '../../build/image/build-image';
import { SPARE_RAM_BYTES } from '../../build/image/check-size';
import { boardOf } from '../../catalog/boards/list';
import type { Design } from '../../design/schema/design';
import { takeTurn, type TurnResult } from './take-turn';
import { FINDER_NAMES, type Grade, type Verdict } from './verdict';

export interface Proof {
  /** Those after the perfect finder play only if it does not fail. */
  verdicts: Verdict[];
  /** From the start of a game to the reward. */
  winMs?: number;
  /** What a win by moves at random takes, where rules decide and that is soon. */
  atRandomMs?: number;
  stack: { deepestBytes: number; spareBytes: number; isSafe: boolean };
}

/** One finder after the other. The design must have passed its checks. */
export function proveDesign(design: Design, image: Image, finders = FINDER_NAMES): Proof {
  const results: TurnResult[] = [];
  for (const finder of finders) {
    const [first] = results;
    if (first?.verdict.grade === 'failed') break;
    results.push(takeTurn({ design, image, finder, modelGame: first?.modelGame }));
  }
  return proofOf(design, image, results);
}

export function proofOf(design: Design, image: Image, results: TurnResult[]): Proof {
  const deepestBytes = Math.max(...results.map((result) => result.deepestStackBytes));
  const spareBytes = boardOf(design).processor.ramBytes - image.ramBytes - deepestBytes;
  return {
    verdicts: results.map(({ verdict }) => verdict),
    winMs: results[0]?.modelGame?.winMs,
    atRandomMs: results.find(({ atRandomMs }) => atRandomMs)?.atRandomMs,
    stack: { deepestBytes, spareBytes, isSafe: spareBytes >= SPARE_RAM_BYTES },
  };
}

export function gradeOfProof({ verdicts, stack }: Proof): Grade {
  const grades = verdicts.map(({ grade }) => grade);
  if (grades.includes('failed') || !stack.isSafe) return 'failed';
  return grades.includes('warning') ? 'warning' : 'passed';
}
