import { quote } from '../common/wording';
import { type Cue, cuesOf, stepsIn } from '../cues/cue-list';
import type { Step } from '../cues/steps';
import type { Path } from '../design/path';
import { error, type Problem, warning } from '../design/problem';
import { namesFor } from '../design/roles';
import type { Design } from '../design/schema';
import { levelCount } from '../puzzles/memory/levels';

type Condition = Extract<Step, { do: 'if' }>;

/** A step that opens a lock. */
export interface Opening {
  lock: string;
  cue: Cue;
  path: Path;
  /** The `if` steps that it lies in. */
  conditions: Condition[];
  /** By solving something, or by being the owner. */
  isEarned: boolean;
}

export function openingsOf(design: Design): Opening[] {
  return cuesOf(design).flatMap((cue) => {
    const steps = stepsIn(cue.steps, cue.path);
    return steps.flatMap(({ step, path }) => {
      if (step.do !== 'open') return [];
      const conditions = steps.flatMap((outer) =>
        outer.step.do === 'if' && outer.path.every((key, at) => key === path[at]) ? outer.step : [],
      );
      const isEarned = isEarnedCue(design, cue) || conditions.some((each) => asksForScore(cue, each));
      return { lock: step.lock, cue, path, conditions, isEarned };
    });
  });
}

/** A winner must get in, and nobody else. */
export function checkLocks(design: Design): Problem[] {
  const openings = openingsOf(design);
  const isRewarded = (lock: string): boolean =>
    openings.some((each) => each.lock === lock && each.cue.name === 'reward');

  const misplaced = openings.flatMap(({ lock, cue, path, isEarned }) => {
    if (isNeverPlayed(cue))
      return error(path, `This cue never plays, so ${quote(lock)} stays shut. Move the step to the reward.`);
    if (cue.name === 'reward' || cue.path[0] === 'owner') return [];
    if (!isEarned) {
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

/** These play between two levels, questions or places. */
const BETWEEN_LEVELS = ['levelWon', 'right', 'arrived'];

function isNeverPlayed({ name, stage }: Cue): boolean {
  if (!BETWEEN_LEVELS.includes(name)) return false;
  if (stage?.puzzle === 'memory') return levelCount(stage) === 1;
  return stage?.puzzle === 'quiz'
    ? stage.questions.length === 1
    : stage?.puzzle === 'journey' && stage.places.length === 1;
}

/** A later stage's intro is earned by the stages before it. */
function isEarnedCue({ stages, stageOrder }: Design, { name, path, stage }: Cue): boolean {
  return (
    ['reward', 'won', ...BETWEEN_LEVELS].includes(name) ||
    path[0] === 'owner' ||
    (name === 'intro' && stageOrder === 'inOrder' && stage !== stages[0])
  );
}

/** As a game with no end does, to reward a good loser. In the other puzzles a score can come by itself. */
function asksForScore({ stage }: Cue, { key, value, atLeast = 0 }: Condition): boolean {
  if (key !== undefined || !['memory', 'quiz', 'reaction'].includes(stage?.puzzle ?? '')) return false;
  return (value === 'score' && atLeast > 0) || (value === 'level' && atLeast > 1);
}
