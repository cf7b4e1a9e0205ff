import * as fields from '../../../model/records/field-types';
import { type FieldType, record } from '../../../model/records/record-type';

const prizeRecord = record('Prize', 'What a step gives a winner.', {
  isOwed: fields.flag('whether it can be claimed after a reset'),
  isLast: fields.flag('whether its cue owes nothing more after it'),
  isRepeated: fields.flag('whether a press after the game gives it again'),
  scrollSteps: fields.number(1, 'until the end of its text has come onto the screen'),
  leastScrollMs: fields.number(2, 'the text scrolls no faster than this'),
  readMs: fields.number(2, 'and then stays for at least this long'),
  readAgainMs: fields.number(2, 'or this long, when it is shown again'),
});

/** The fields of records that several kinds of step share. */
export const stored = {
  ms: fields.millis('how long it lasts, in milliseconds', 'FOREVER'),
  until: fields.choice('Until', ['timeIsUp', 'press', 'change'], 'what ends it early'),
  lamps: fields.lamps('the lamps that it lights'),
  color: fields.color('their colour as 0xRRGGBB; 0 is plain on'),
  voice: fields.role('voice', 'the speaker that sounds it'),
  prize: { kind: 'pointer', item: prizeRecord, about: 'what it gives a winner, if anything' },
} satisfies Record<string, FieldType>;
