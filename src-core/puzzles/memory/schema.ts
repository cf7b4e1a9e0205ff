import { z } from 'zod';
import { cue } from '../../cues/steps';
import { choice, color, described, listOf, millis, orWord, partName, tone, whole } from '../../design/fields';
import { cuesOfStage, stageCues, stageFields } from '../stage';

const signal = z.strictObject({
  key: partName('key', 'Key', 'The key that answers this signal.'),
  lamp: partName('lamp', 'Lamp', 'The lamp that shows it.').optional(),
  color: color('Colour', 'For a lamp that can change colour.').optional(),
  toneHz: tone('The note that sounds with it.').optional(),
});

const level = z.strictObject({
  length: whole('Length', 'How many signals there are to remember.', 1, 200, { suggested: 4 }),
  showMs: millis('Flash', 'How long each signal shows.', 30, 10_000).default(400),
  gapMs: millis('Gap', 'The dark time after each signal.', 0, 10_000).default(200),
});

export const memorySchema = described(
  z.strictObject({
    puzzle: z.literal('memory'),
    ...stageFields,
    signals: listOf(
      described(signal, 'Signal', ''),
      'Signals',
      'What the box shows, and the key for each.',
      2,
      8,
    ),
    sequence: choice('Sequence', 'How the signals of a level are chosen.', {
      fresh: 'A new one for each level',
      growing: 'The same one, growing longer',
    }).default('fresh'),
    levels: listOf(
      described(level, 'Level', ''),
      'Levels',
      'The finder must get through all of them.',
      1,
      100,
    ),
    echoMs: millis('Echo', 'How long a press lights its lamp and sounds its note.', 30, 5000).default(200),
    pressTimeoutMs: orWord(
      millis('Time for each press', 'A finder who takes longer than this has failed.', 300),
      'never',
      'No limit',
    ).default(5000),
    cues: cuesOfStage({
      ...stageCues,
      intro: stageCues.intro.unwrap().prefault([{ do: 'wait', ms: 1000 }]),
      yourTurn: cue('Your turn', 'Plays when the finder may answer. A press cuts it short.').prefault([]),
      levelWon: cue('Level won', 'Plays between levels.').prefault([{ do: 'wait', ms: 1000 }]),
    }).prefault({}),
  }),
  'Memory',
  'The box shows a sequence, and the finder repeats it.',
);

export type MemoryStage = z.output<typeof memorySchema>;
export type Signal = z.output<typeof signal>;
export type Level = z.output<typeof level>;
