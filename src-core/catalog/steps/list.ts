/** The schema of cues: lists of steps. */
import { z } from 'zod';
import { valueAt } from '../../base/path';
import {
  choice,
  color,
  described,
  listOf,
  millis,
  orWord,
  partName,
  presented,
  tone,
  whole,
} from '../../model/schema/fields';
import { textFields } from '../../model/text/fields';
import { TEXT_VALUES } from '../../model/text/text';
import type { ReadingTime } from './shared/reading-time';

const lamps = listOf(partName('lamp', 'Lamp', ''), 'Lamps', 'The lamps that it lights.').prefault([]);
const lampColor = color(
  'Colour',
  'For lamps that can change colour. A darker one dims a plain lamp.',
).optional();
const voice = presented(
  partName('voice', 'Speaker', 'The speaker that sounds it, if not the first one.').optional(),
  { appliesWhen: [{ boxHas: 'voice', atLeast: 2 }] },
);
const until = choice('Until', 'Ends the step early, or with no time given, is all that ends it.', {
  press: 'A key is pressed',
  change: 'Any key changes',
}).optional();

const show = z.strictObject({
  do: z.literal('show'),
  lamps,
  color: lampColor,
  toneHz: presented(tone('The note that sounds meanwhile.').optional(), {
    appliesWhen: [{ boxHas: 'voice' }],
  }),
  voice,
  ms: millis(
    'Lasts',
    "How long it all stays on. A text alone needs no time: it stays until it has scrolled past. A winner's text always stays until it can be read.",
    1,
  ).optional(),
  gapMs: millis('Pause after', 'Dark and silent for this long afterwards.').default(0),
  until,
  ...textFields,
});

const note = z.strictObject({
  toneHz: tone('The pitch of the note. Leave it out for a rest.').optional(),
  ms: millis('Lasts', 'How long the note sounds.', 1).default(250),
});

const tune = z.strictObject({
  do: z.literal('tune'),
  notes: listOf(described(note, 'Note', ''), 'Notes', 'Played one after the other.', 1),
  gapMs: millis('Pause after each note', 'Silence that keeps the notes apart.').default(25),
  lamps,
  color: lampColor,
  voice,
});

const morse = z.strictObject({
  do: z.literal('morse'),
  text: described(z.string().max(500), 'Text', 'Letters, digits and simple punctuation.', {
    widget: 'morse',
    suggested: 'HELLO',
  }),
  lamps,
  color: lampColor,
  toneHz: presented(tone('The note that it beeps on. Leave it out for light alone.').optional(), {
    appliesWhen: [{ boxHas: 'voice' }],
  }),
  voice,
  dotMs: millis('Dot', 'The length of one dot. Finders can follow 250 to 500 ms.', 20, 5000).default(300),
  overallWpm: described(
    z.number().min(0.5).max(60).multipleOf(0.1),
    'Overall speed',
    'Stretches the gaps between letters and words down to this speed (Farnsworth spacing).',
    { unit: 'wpm', suggested: 3 },
  ).optional(),
});

const blinks = z.strictObject({
  do: z.literal('blinks'),
  text: described(
    z.string().max(100),
    'Number',
    'Digits, or a value such as {finder}. A zero is ten flashes.',
    { suggested: '314' },
  ),
  lamps,
  color: lampColor,
  toneHz: presented(tone('The note that it beeps on. Leave it out for light alone.').optional(), {
    appliesWhen: [{ boxHas: 'voice' }],
  }),
  voice,
  flashMs: millis('Flash', 'Each flash, and the dark between two.', 50, 5000).default(350),
  pauseMs: millis('Pause', 'After each digit.', 100, 20_000).default(2000),
});

/** Those that are words, not numbers, cannot be asked about. */
const COMPARABLE = Object.fromEntries(
  Object.entries(TEXT_VALUES)
    .filter(([name]) => !['entry', 'code', 'dial', 'distance'].includes(name))
    .map(([name, about]) => [name, `${name}: ${about}`]),
);

const condition = {
  value: choice(
    'If this value',
    'A time counts in seconds, and the battery in tenths of a volt.',
    COMPARABLE,
  ).default('failures'),
  atLeast: whole('Is at least', 'The steps play from this number on.', 0, 1_000_000, {
    suggested: 3,
  }).optional(),
  atMost: whole('Is at most', 'And up to this one.', 0, 1_000_000, { suggested: 3 }).optional(),
  key: partName('key', 'Or if this key is on', 'In place of a value.').optional(),
};

const open = z.strictObject({
  do: z.literal('open'),
  lock: partName('lock', 'Lock', 'The lock that opens. It closes again by itself.'),
});

const wait = z.strictObject({
  do: z.literal('wait'),
  ms: millis('Lasts', 'How long nothing happens.').optional(),
  until,
});

const times = orWord(
  whole('Times', 'How often the steps play.', 1, 10_000, { suggested: 3 }),
  'forever',
  'For ever',
).default(2);

export type MorseStep = z.output<typeof morse>;
export interface RepeatStep {
  do: 'repeat';
  times: z.output<typeof times>;
  steps: Step[];
}
export interface IfStep extends z.output<z.ZodObject<typeof condition>> {
  do: 'if';
  steps: Step[];
}
export type Step =
  | z.output<typeof show | typeof tune | typeof morse | typeof blinks | typeof open | typeof wait>
  | RepeatStep
  | IfStep;

/** What a step gives a winner. */
export interface Prize extends ReadingTime {
  /** A reset must not take it from the winner. */
  isOwed: boolean;
  /** With this one, its cue has given all that it owes. */
  isLast: boolean;
  /** A press after the game gives it again. */
  isRepeated: boolean;
}

/** No design file has this field: `withPrizes` adds it. */
export const prizeOf = (step: Step): Prize | undefined => valueAt(step, ['prize']) as Prize | undefined;

const repeat = z.strictObject({
  do: z.literal('repeat'),
  times,
  get steps(): z.ZodArray<z.ZodType<Step>> {
    return listOf(stepSchema, 'Steps', 'What is repeated.', 1);
  },
});

const onlyIf = z.strictObject({
  do: z.literal('if'),
  ...condition,
  get steps(): z.ZodArray<z.ZodType<Step>> {
    return listOf(stepSchema, 'Steps', 'What plays then.', 1);
  },
});

export const stepSchema: z.ZodType<Step> = described(
  z.discriminatedUnion('do', [
    described(show, 'Light and sound', 'Lamps, a tone and a text for a time.', {
      suggested: { do: 'show', ms: 500 },
    }),
    described(tune, 'Tune', 'Notes in a row, with lamps lit throughout.'),
    described(morse, 'Morse', 'A text in Morse code, as light, sound or both.'),
    described(blinks, 'Blinks to count', 'A padlock code or other number, digit by digit.'),
    described(open, 'Open a lock', 'Opens a lock and goes on at once.'),
    described(wait, 'Wait', 'Nothing, for a time or until a key.', { suggested: { do: 'wait', ms: 1000 } }),
    described(repeat, 'Repeat', 'Some steps, again and again.'),
    described(onlyIf, 'Only if', 'Some steps, on a condition: a hint after three failures, say.', {
      suggested: { do: 'if', atLeast: 3 },
    }),
  ]),
  'Step',
  '',
);

export const cue = (title: string, help: string): z.ZodArray<z.ZodType<Step>> =>
  listOf(stepSchema, title, help);
