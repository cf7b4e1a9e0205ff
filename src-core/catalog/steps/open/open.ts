import { z } from 'zod';
import type { StepKind } from '../../../model/kinds/step-kind';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { described, partName } from '../../../model/schema/fields';
import { stored } from '../shared/stored';

const schema = described(
  z.strictObject({
    do: z.literal('open'),
    lock: partName('lock', 'Lock', 'The lock that opens. It closes again by itself.'),
  }),
  'Open a lock',
  'Opens a lock and goes on at once.',
);

type OpenStep = z.output<typeof schema>;

export const open: StepKind<OpenStep> = {
  schema,
  says: () => 'open {lock}',
  record: record('Open', 'Opens a lock, which closes again by itself.', {
    lock: fields.role('lock', 'the lock'),
    prize: stored.prize,
  }),
  opens: ({ lock }) => lock,
};
