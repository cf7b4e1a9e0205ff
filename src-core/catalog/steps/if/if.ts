import { z } from 'zod';
import type { Step, StepCondition } from '../../../model/cues/step';
import type { InnerSteps, StepKind } from '../../../model/kinds/step-kind';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { choice, described, listOf, partName, whole } from '../../../model/schema/fields';
import { error } from '../../../model/schema/problem';
import { TEXT_VALUES } from '../../../model/text/text';
import { stored } from '../shared/stored';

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

export const onlyIf = (inner: InnerSteps): StepKind<Step & StepCondition> => ({
  schema: described(
    z.strictObject({
      do: z.literal('if'),
      ...condition,
      get steps(): z.ZodArray<z.ZodType<Step>> {
        return listOf(inner.schema(), 'Steps', 'What plays then.', 1);
      },
    }),
    'Only if',
    'Some steps, on a condition: a hint after three failures, say.',
    { suggested: { do: 'if', atLeast: 3 } },
  ),
  record: record('When', 'Plays some steps only on a condition.', {
    value: fields.choice('Value', Object.keys(TEXT_VALUES), 'what is asked about'),
    atLeast: fields.number(4, 'it must be at least this', 'tunable'),
    atMost: { ...fields.millis('and at most this; FOREVER is no limit', 'FOREVER'), cpp: 'uint32_t' },
    key: fields.role('key', 'or else this key must be on; NONE asks about the value'),
    steps: fields.list(inner.family, 'what plays then'),
    prize: stored.prize,
  }),
  check: ({ key, atLeast, atMost }, path) =>
    (key ?? atLeast ?? atMost) === undefined
      ? [error(path, 'This has no condition, so it would always play. Give it a number or a key.')]
      : [],
  condition: (step) => step,
});
