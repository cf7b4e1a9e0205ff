/** The owner's own counters and rules. */
import { z } from 'zod';
import type { Rule } from '../../model/cues/rule';
import type { Says } from '../../model/cues/says';
import {
  described,
  listOf,
  millis,
  NAME,
  partName,
  presented,
  unionOf,
  valueName,
  whole,
} from '../../model/schema/fields';
import { COUNTER_END } from '../../model/text/values';
import { cue } from '../steps/list';

/** The engine keeps a bit for each. */
const MOST_KEYS = 32;
const MOST_RULES = 64;

const counterSchema = described(
  z.strictObject({
    start: whole('Starts at', 'Its number as a game begins.', -COUNTER_END, COUNTER_END).default(0),
    kept: described(z.boolean(), 'Kept', 'It outlasts games, sleep and the power.').default(false),
  }),
  'Counter',
  '',
);

export const countersSchema = described(
  z.record(z.string().regex(NAME), counterSchema),
  'Counters',
  'Whole numbers that steps can change and ask about, and that a text can show.',
);

const keys = presented(
  listOf(
    partName('key', 'Key', ''),
    'Keys',
    'Any of these. The value "pressed" is its place in this list, from 1.',
    1,
    MOST_KEYS,
  ),
  { isSequence: true },
);

const ruleKind = (
  when: Rule['when'],
  title: string,
  help: string,
  fields?: z.ZodRawShape,
): { schema: z.ZodType } => ({
  schema: described(
    z.strictObject({ when: z.literal(when), ...fields, steps: cue('Steps', 'What the rule does.') }),
    title,
    help,
  ),
});

/** In the order in which the studio offers them. */
const RULE_KINDS = [
  ruleKind('press', 'When a key is pressed', 'Or a switch goes on, or a wire is joined.', { keys }),
  ruleKind('release', 'When a key is let go', 'Or a switch goes off, or a wire is parted.', { keys }),
  ruleKind('hold', 'When a key is held', 'Once it has been down for a time.', {
    keys,
    ms: described(millis('', '', 50), 'Held for', 'How long the key must be down.', { suggested: 2000 }),
  }),
  ruleKind('start', 'At the start', 'As the stage or the game begins.'),
  ruleKind('every', 'Again and again', 'Each time that so long has passed.', {
    ms: described(millis('', '', 1), 'Every', 'From one time to the next.', { suggested: 1000 }),
  }),
  ruleKind('change', 'When a value changes', 'A counter, a dial, or something that a puzzle knows.', {
    value: valueName('Value', 'The value that it watches.'),
  }),
];

export const RULES_SAY: Record<Rule['when'], Says> = {
  press: () => 'when {keys} [is pressed]',
  release: () => 'when {keys} [is let go]',
  hold: () => 'when {keys} [is held] for {ms}',
  start: (_fields, holder) => `when the ${holder} [begins]`,
  every: () => '[every] {ms}',
  change: () => 'when {value} [changes]',
};

export const ruleSchema = unionOf<Rule>('when', 'Rule', RULE_KINDS);

export const rulesSchema = (help: string): z.ZodArray<z.ZodType<Rule>> =>
  listOf(ruleSchema, 'Rules', help, 0, MOST_RULES);
