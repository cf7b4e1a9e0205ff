import { z } from 'zod';
import type { Step } from '../../../model/cues/step';
import type { InnerSteps, StepKind } from '../../../model/kinds/step-kind';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { described, listOf, orWord, whole } from '../../../model/schema/fields';

const times = orWord(
  whole('Times', 'How often the steps play.', 1, 10_000, { suggested: 3 }),
  'forever',
  'For ever',
).default(2);

export const repeat = (inner: InnerSteps): StepKind => ({
  schema: described(
    z.strictObject({
      do: z.literal('repeat'),
      times,
      get steps(): z.ZodArray<z.ZodType<Step>> {
        return listOf(inner.schema(), 'Steps', 'What is repeated.', 1);
      },
    }),
    'Repeat',
    'Some steps, again and again.',
  ),
  says: ({ times }) => `repeat {times}${times === 'forever' ? '' : times === 1 ? ' time' : ' times'}`,
  topic: 'deciding',
  record: record('Repeat', 'Plays some steps again and again.', {
    times: fields.number(4, 'how often, or FOREVER', 'tunable'),
    steps: fields.list(inner.family, 'what is repeated'),
  }),
});
