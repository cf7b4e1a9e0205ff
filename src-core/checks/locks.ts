import { error, type Problem, warning } from '../design/problem';
import { namesFor } from '../design/roles';
import type { Design } from '../design/schema';
import { quote } from '../design/wording';
import { levelCount } from '../puzzles/memory/levels';
import { type Cue, cuesOf, stepsIn } from './cue-list';

/** A winner must get in, and nobody else. */
export function checkLocks(design: Design): Problem[] {
  const openings = cuesOf(design).flatMap((cue) =>
    stepsIn(cue.steps, cue.path).flatMap(({ step, path }) =>
      step.do === 'open' ? { lock: step.lock, cue, path } : [],
    ),
  );
  const isRewarded = (lock: string): boolean =>
    openings.some((each) => each.lock === lock && each.cue.name === 'reward');

  const misplaced = openings.flatMap(({ lock, cue, path }) => {
    if (isNeverPlayed(cue))
      return error(path, `This cue never plays, so ${quote(lock)} stays shut. Move the step to the reward.`);
    if (cue.name === 'reward' || cue.path[0] === 'owner') return [];
    if (!isEarned(design, cue)) {
      return warning(
        path,
        `This opens ${quote(lock)} for a finder who has not earned it. Move it to the reward.`,
      );
    }
    return isRewarded(lock)
      ? warning(path, `This opens ${quote(lock)} before the reward does. Remove one of the two.`)
      : [];
  });
  const unopened = namesFor(design.parts, 'lock')
    .filter((lock) => !openings.some((each) => each.lock === lock))
    .map((lock) =>
      warning(['parts', lock], `Nothing ever opens ${quote(lock)}. Add a step to the reward that does.`, {
        label: 'Open it in the reward',
        edits: [{ path: ['cues', 'reward', 0], insert: { do: 'open', lock } }],
      }),
    );
  return [...misplaced, ...unopened];
}

const isNeverPlayed = ({ name, stage }: Cue): boolean =>
  name === 'levelWon' && stage?.puzzle === 'memory' && levelCount(stage) === 1;

/** By solving something. A later stage's intro is earned by the stages before it. */
export function isEarned({ stages, stageOrder }: Design, { name, stage }: Cue): boolean {
  return (
    name === 'won' ||
    name === 'levelWon' ||
    (name === 'intro' && stageOrder === 'inOrder' && stage !== stages[0])
  );
}
