import { colorNumber } from '../../base/colors';
import type { Path } from '../../base/path';
import { quote } from '../../base/wording';
import { namesFor } from '../../catalog/parts/roles';
import type { MorseStep, Step } from '../../catalog/steps/list';
import { checkValues } from '../../catalog/steps/shared/check-text';
import { engineNumber } from '../../model/engine/facts';
import { error, type Problem, setTo, warning } from '../../model/schema/problem';
import { toMorse, wordsPerMinute } from '../../model/text/morse';
import { type Cue, cuesOf, stepsIn } from '../box/cue-list';
import { type Design, designShape } from '../schema/design';
import { fieldsIn } from '../schema/shape';

/** The engine's cue player has room for this many repeats inside one another. */
const DEEPEST_REPEAT = engineNumber('core/cue-player.h', 'CuePlayer::DEEPEST') - 1;
/** The game goes on only when these have ended. */
const MUST_END = [
  'powerOn',
  'intro',
  'levelWon',
  'won',
  'right',
  'mistake',
  'lowBattery',
  'arrived',
  'noFix',
];
/** A box that sleeps gets out of these that way. */
const MUST_END_OR_SLEEP = ['failed', 'reward', 'noTries', 'entered', 'taught'];

export function checkCues(design: Design): Problem[] {
  const hasKeys = namesFor(design.parts, 'key').length > 0;
  const unseenColors = [...fieldsIn(designShape, design)].filter(
    ({ shape, value, path }) =>
      shape.kind === 'color' && path[0] !== 'parts' && colorNumber(String(value)) === 0,
  );
  return [
    ...cuesOf(design).flatMap((cue) => checkSteps(cue.steps, cue.path, { hasKeys, depth: 0 })),
    ...cuesOf(design).flatMap((cue) => checkEnding(cue, design) ?? []),
    ...unseenColors.map(({ path }) => error(path, 'A lamp cannot shine black. Choose another colour.')),
  ];
}

interface Surroundings {
  hasKeys: boolean;
  /** How many repeats the step is in. */
  depth: number;
}

const isForever = (step: Step): boolean => step.do === 'repeat' && step.times === 'forever';

const neverEnds = (step: Step): boolean =>
  isForever(step) || (step.do === 'repeat' && step.steps.some(neverEnds));

function checkEnding({ name, steps, path }: Cue, { sleepAfterMs }: Design): Problem | undefined {
  const endless = stepsIn(steps, path).find(({ step }) => isForever(step));
  if (!endless) return undefined;
  const place = [...endless.path, 'times'];
  const refuse = (reason: string): Problem =>
    error(
      place,
      `${reason}, so it cannot repeat for ever. Give it a number.`,
      setTo('Repeat 3 times', place, 3),
    );
  if (MUST_END.includes(name)) return refuse('The game goes on only when this cue has ended');
  if (!MUST_END_OR_SLEEP.includes(name) || sleepAfterMs !== 'never') return undefined;
  const message =
    'The box never sleeps, so only cutting its power would end this cue. Give it a number, or let the box sleep.';
  return warning(place, message, setTo('Repeat 3 times', place, 3));
}

function checkSteps(steps: Step[], path: Path, around: Surroundings): Problem[] {
  const problems = steps.flatMap((step, index) => checkStep(step, [...path, index], around));
  const endless = steps.findIndex((step) => neverEnds(step));
  if (endless < 0 || endless === steps.length - 1) return problems;
  const message =
    'This step never plays, because the one before it repeats for ever. Move it up, or remove it.';
  return [...problems, error([...path, endless + 1], message)];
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
    case 'blinks':
      return checkBlinks(step, path);
    case 'if':
      return (step.key ?? step.atLeast ?? step.atMost) === undefined
        ? [error(path, 'This has no condition, so it would always play. Give it a number or a key.')]
        : checkInner(step.steps, path, around);
    case 'repeat':
      return checkInner(step.steps, path, around);
    case 'open':
    case 'tune':
      return [];
  }
}

function checkInner(steps: Step[], path: Path, around: Surroundings): Problem[] {
  if (around.depth < DEEPEST_REPEAT)
    return checkSteps(steps, [...path, 'steps'], { ...around, depth: around.depth + 1 });
  return [
    error(path, `Steps within steps go at most ${DEEPEST_REPEAT} deep. Take this one out of the others.`),
  ];
}

function checkBlinks({ text, lamps, toneHz }: Step & { do: 'blinks' }, path: Path): Problem[] {
  const unknown = checkValues(text, [...path, 'text']);
  if (unknown) return [unknown];
  if (!/[\d{]/.test(text)) return [error([...path, 'text'], 'There is no digit to blink. Type the number.')];
  return lamps.length === 0 && toneHz === undefined
    ? [error(path, 'A finder can neither see nor hear these blinks. Give them a lamp or a tone.')]
    : [];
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
