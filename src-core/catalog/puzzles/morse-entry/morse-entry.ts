import { z } from 'zod';
import { quote } from '../../../base/wording';
import type { PuzzleKind } from '../../../model/kinds/puzzle-kind';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { described, millis, partName, presented, tone } from '../../../model/schema/fields';
import { error, warning } from '../../../model/schema/problem';
import { withGuesses } from '../../../model/solving/odds';
import { judgedSearch } from '../../../model/solving/search';
import { encodeMorse, type Morse, symbolLengths, toMorse } from '../../../model/text/morse';
import { type Finder, SETTLE_MS } from '../../../run/finder/finder';
import { takeInClue } from '../shared/clues';
import { cuesOfStage, forgivingCues, forgivingFields, stageCues, stageFields } from '../shared/stage';

/** How fast a simulated finder sends. */
const DOT_MS = 150;

/** Few finders know the code for ß, and boxes in the field take SS for it. */
const asKeyed = (word: string): string => word.replaceAll('ß', 'ss');
export const morseOfWord = (word: string): Morse => toMorse(asKeyed(word));

export const morseEntrySchema = described(
  z.strictObject({
    puzzle: z.literal('morseEntry'),
    ...stageFields,
    key: partName('key', 'Key', 'A button, or a light sensor with a range in which it is on.'),
    answer: described(z.string().max(40), 'Word', 'What the finder must send, at any speed.', {
      suggested: 'CACHE',
    }),
    quietMs: millis(
      'Judged after',
      'This much quiet ends the word. Beginners look each letter up.',
      1000,
      30_000,
    ).default(4000),
    lamp: partName('lamp', 'Lamp', 'Lit while the key is down.').optional(),
    toneHz: presented(tone('Sounds while the key is down.').optional(), {
      appliesWhen: [{ boxHas: 'voice' }],
    }),
    ...forgivingFields,
    cues: cuesOfStage({ ...stageCues, ...forgivingCues }).prefault({}),
  }),
  'Morse entry',
  'The finder keys or flashes a word in Morse.',
);

export type MorseEntryStage = z.output<typeof morseEntrySchema>;

const marksIn = (word: string): number => morseOfWord(word).code.replace(/[^.-]/g, '').length;

/** Returns once the box has judged it. */
export function keyMorse(stage: MorseEntryStage, text: string, dotMs: number, finder: Finder): void {
  keyMarks(stage, morseOfWord(text).code, dotMs, finder);
}

function keyMarks({ key, quietMs }: MorseEntryStage, code: string, dotMs: number, finder: Finder): void {
  const lengths = symbolLengths({ dotMs });
  finder.rest();
  finder.release(key);
  finder.bench.run(SETTLE_MS);
  for (const symbol of code) {
    const isMark = symbol === '.' || symbol === '-';
    if (isMark) finder.holdKey(key, (lengths[symbol] ?? 0) - dotMs);
    finder.bench.run(isMark ? dotMs : (lengths[symbol] ?? 0));
  }
  finder.bench.run(quietMs + 4 * SETTLE_MS - dotMs);
}

export const morseEntry: PuzzleKind<MorseEntryStage> = {
  record: record('MorseEntry', 'A word to key in Morse.', {
    key: fields.role('key', 'the key'),
    answer: {
      ...fields.text('the word'),
      derive: (stage) => encodeMorse(asKeyed((stage as MorseEntryStage).answer)),
    },
    quietMs: fields.millis('this much quiet ends it'),
    lamp: fields.role('lamp', 'lit while the key is down, or NONE'),
    toneHz: fields.tone('sounds meanwhile; 0 is silence'),
  }),
  check({ answer }, path) {
    const { code, unknown } = morseOfWord(answer);
    const refuse = (message: string): [ReturnType<typeof error>] => [error([...path, 'answer'], message)];
    if (unknown.length > 0 || answer.includes('{'))
      return refuse(`Morse has no code for ${quote(unknown[0] ?? '{')}. Leave it out.`);
    if (!code.includes('.') || !code.includes('-'))
      return refuse(
        'At an unknown speed, the box can tell dots only from dashes. Choose a word that has both.',
      );
    return answer.includes('ß')
      ? [warning([...path, 'answer'], 'A finder must key ß as SS. Write SS here, and in any clue.')]
      : [];
  },
  keys: ({ key }) => [key],
  takesFirstTouch: () => true,
  leastMs: ({ quietMs }) => quietMs,
  choose: ({ key }, finder) => finder.press(key),
  answer: ({ key, answer }) => ({
    how: `Send ${quote(answer)} on ${key}:`,
    steps: morseOfWord(answer).code.split(/[ /]/),
  }),
  play(stage, finder) {
    takeInClue(stage.cues.background, finder);
    keyMorse(stage, stage.answer, DOT_MS, finder);
  },
  blunder(stage, finder) {
    const code = morseOfWord(stage.answer).code.replace(/[.-][^.-]*$/, (last) =>
      last[0] === '.' ? '-' : '.',
    );
    keyMarks(stage, code, DOT_MS, finder);
  },
  odds({ answer, mistakesAllowed }) {
    const marks = marksIn(answer);
    return withGuesses(2 ** -marks, `${marks} dots and dashes`, mistakesAllowed);
  },
  // With its gap, a dot lasts two dots and a dash four.
  search: ({ answer, quietMs, mistakesAllowed }) =>
    judgedSearch(2 ** marksIn(answer), 3 * DOT_MS * marksIn(answer) + quietMs, mistakesAllowed),
};
