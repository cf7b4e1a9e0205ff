import {
  choice,
  color,
  flag,
  lamps,
  list,
  millis,
  number,
  role,
  text,
  tone,
} from '../../model/records/field-types';
import { type Family, family, type FieldType, record } from '../../model/records/record-type';
import { textRecordFields } from '../../model/text/fields';
import { encodeMorse } from '../../model/text/morse';
import { TEXT_VALUES } from '../../model/text/text';
import { encodeBlinks } from './blinks/encode';
import type { MorseStep } from './list';

const lasts = millis('how long it lasts, in milliseconds', 'FOREVER');
const until = choice('Until', ['timeIsUp', 'press', 'change'], 'what ends it early');
const lit = lamps('the lamps that it lights');
const lampColor = color('their colour as 0xRRGGBB; 0 is plain on');
const voice = role('voice', 'the speaker that sounds it');

const noteRecord = record('Note', 'One note of a tune.', {
  toneHz: tone('its pitch; 0 is a rest'),
  ms: millis('how long it sounds'),
});

const prizeRecord = record('Prize', 'What a step gives a winner.', {
  isOwed: flag('whether it can be claimed after a reset'),
  isLast: flag('whether its cue owes nothing more after it'),
  isRepeated: flag('whether a press after the game gives it again'),
  scrollSteps: number(1, 'until the end of its text has come onto the screen'),
  leastScrollMs: number(2, 'the text scrolls no faster than this'),
  readMs: number(2, 'and then stays for at least this long'),
  readAgainMs: number(2, 'or this long, when it is shown again'),
});
const prize: FieldType = { kind: 'pointer', item: prizeRecord, about: 'what it gives a winner, if anything' };

export const stepFamily: Family = family('Step', 'do', () => ({
  show: record('Show', 'Lamps, a tone and a text for a time, then a pause.', {
    ms: lasts,
    lamps: lit,
    toneHz: tone('the note that sounds meanwhile; 0 is silence'),
    gapMs: millis('dark and silent for this long afterwards'),
    color: lampColor,
    ...textRecordFields,
    until,
    voice,
    prize,
  }),
  tune: record('Tune', 'Notes in a row. The lamps stay lit throughout.', {
    notes: list(noteRecord, 'what it plays'),
    gapMs: millis('the silence after each note'),
    lamps: lit,
    color: lampColor,
    voice,
  }),
  morse: record('Morse', 'A message in Morse code.', {
    text: {
      ...text('letters, digits and punctuation'),
      derive: (step) => encodeMorse((step as MorseStep).text),
    },
    dotMs: millis('the length of a dot'),
    lamps: lit,
    toneHz: tone('the note that it beeps on; 0 is silence'),
    overallWpmTenths: {
      ...number(2, 'tenths of a word a minute that longer gaps slow it to; 0 is standard spacing', 'tunable'),
      from: 'overallWpm',
    },
    color: lampColor,
    voice,
    prize,
  }),
  blinks: record('Blinks', 'A number as flashes to count. A zero is ten.', {
    text: { ...text('its digits'), derive: (step) => encodeBlinks((step as MorseStep).text) },
    flashMs: millis('each flash, and the dark between two'),
    pauseMs: millis('the pause after each digit'),
    lamps: lit,
    toneHz: tone('the note that it beeps on; 0 is silence'),
    color: lampColor,
    voice,
    prize,
  }),
  if: record('When', 'Plays some steps only on a condition.', {
    value: choice('Value', Object.keys(TEXT_VALUES), 'what is asked about'),
    atLeast: number(4, 'it must be at least this', 'tunable'),
    atMost: { ...millis('and at most this; FOREVER is no limit', 'FOREVER'), cpp: 'uint32_t' },
    key: role('key', 'or else this key must be on; NONE asks about the value'),
    steps: list(stepFamily, 'what plays then'),
    prize,
  }),
  open: record('Open', 'Opens a lock, which closes again by itself.', {
    lock: role('lock', 'the lock'),
    prize,
  }),
  wait: record('Wait', 'Does nothing for a time.', { ms: lasts, until }),
  repeat: record('Repeat', 'Plays some steps again and again.', {
    times: number(4, 'how often, or FOREVER', 'tunable'),
    steps: list(stepFamily, 'what is repeated'),
  }),
}));
