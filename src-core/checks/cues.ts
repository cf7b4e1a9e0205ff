import { toMorse, wordsPerMinute } from '../cues/morse';
import type { MorseStep, Step } from '../cues/steps';
import { colorNumber } from '../design/colors';
import type { Path } from '../design/path';
import { error, type Problem, setTo, warning } from '../design/problem';
import { namesFor } from '../design/roles';
import { type Design, designShape } from '../design/schema';
import { fieldsIn } from '../design/shape';
import { quote } from '../design/wording';

/** The engine's cue player has room for this many repeats inside one another. */
const DEEPEST_REPEAT = 4;
/** The game goes on only when these have ended. */
const MUST_END = ['powerOn', 'intro', 'levelWon', 'won'];
/** A finder reaches these only by solving something. */
const EARNED = ['reward', 'won', 'levelWon'];

interface Cue {
  name: string;
  path: Path;
  steps: Step[];
  /** Whether a finder reaches it only by solving something. */
  isEarned: boolean;
}

export function cuesOf(design: Design): Cue[] {
  const box = { cues: design.cues, path: [], followsAWin: false };
  const stages = design.stages.map(({ cues }, index) => ({
    cues,
    path: ['stages', index],
    followsAWin: index > 0 && design.stageOrder === 'inOrder',
  }));
  return [box, ...stages].flatMap(({ cues, path, followsAWin }) =>
    Object.entries<Step[]>(cues).map(([name, steps]) => ({
      name,
      steps,
      path: [...path, 'cues', name],
      isEarned: followsAWin || EARNED.includes(name),
    })),
  );
}

export function checkCues(design: Design): Problem[] {
  const hasKeys = namesFor(design.parts, 'key').length > 0;
  const unseenColors = [...fieldsIn(designShape, design)].filter(
    ({ shape, value, path }) =>
      shape.kind === 'color' && path[0] !== 'parts' && colorNumber(String(value)) === 0,
  );
  return [
    ...cuesOf(design).flatMap((cue) => checkSteps(cue.steps, cue.path, { cue, hasKeys, depth: 0 })),
    ...unseenColors.map(({ path }) => error(path, 'A lamp cannot shine black. Choose another colour.')),
  ];
}

interface Surroundings {
  cue: Cue;
  hasKeys: boolean;
  /** How many repeats the step is in. */
  depth: number;
}

function checkSteps(steps: Step[], path: Path, around: Surroundings): Problem[] {
  const problems = steps.flatMap((step, index) => checkStep(step, [...path, index], around));
  const endless = steps.findIndex((step) => step.do === 'repeat' && step.times === 'forever');
  if (endless >= 0 && MUST_END.includes(around.cue.name)) {
    const message =
      'The game goes on only when this cue has ended, so it cannot repeat for ever. Give it a number.';
    problems.push(
      error([...path, endless, 'times'], message, setTo('Repeat 3 times', [...path, endless, 'times'], 3)),
    );
  } else if (endless >= 0 && endless < steps.length - 1) {
    const message =
      'This step never plays, because the one before it repeats for ever. Move it up, or remove it.';
    problems.push(error([...path, endless + 1], message));
  }
  return problems;
}

function checkStep(step: Step, path: Path, around: Surroundings): Problem[] {
  switch (step.do) {
    case 'show':
    case 'wait':
      if (step.until && !around.hasKeys) {
        return [
          error([...path, 'until'], 'This waits for a key, but the box has none. Add one, or give a time.'),
        ];
      }
      if (step.until || step.ms !== undefined || (step.do === 'show' && step.text)) return [];
      return [
        error(
          path,
          'This step never ends. Give it a time, or a key to wait for.',
          setTo('Make it 500 ms', [...path, 'ms'], 500),
        ),
      ];
    case 'morse':
      return checkMorse(step, path);
    case 'open':
      return around.cue.isEarned
        ? []
        : [
            warning(
              path,
              `This opens ${quote(step.lock)} for a finder who has solved nothing. Move it to the reward.`,
            ),
          ];
    case 'repeat':
      return around.depth < DEEPEST_REPEAT
        ? checkSteps(step.steps, [...path, 'steps'], { ...around, depth: around.depth + 1 })
        : [error(path, `Repeats go at most ${DEEPEST_REPEAT} deep. Take this one out of the others.`)];
    case 'tune':
      return [];
  }
}

function checkMorse(step: MorseStep, path: Path): Problem[] {
  const { code, unknown } = toMorse(step.text);
  const problems: Problem[] = [];
  if (unknown.length > 0) {
    const listed = unknown.slice(0, 8).map(quote).join(', ');
    problems.push(
      error([...path, 'text'], `Morse has no code for ${listed}. Spell it out, or leave it out.`),
    );
  } else if (code === '') {
    problems.push(error([...path, 'text'], 'There is nothing to send. Type the text.'));
  }
  if (step.lamps.length === 0 && step.toneHz === undefined) {
    problems.push(error(path, 'A finder can neither see nor hear this Morse. Give it a lamp or a tone.'));
  }
  const fastest = wordsPerMinute(step.dotMs);
  if (step.overallWpm !== undefined && step.overallWpm > fastest) {
    const message = `Dots of ${step.dotMs} ms make ${fastest.toFixed(1)} wpm at most, so this changes nothing. Lower it, or shorten the dot.`;
    problems.push(warning([...path, 'overallWpm'], message));
  }
  return problems;
}
