import { z } from 'zod';
import type { StepKind } from '../../../model/kinds/step-kind';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { described, partName } from '../../../model/schema/fields';

const schema = described(
  z.strictObject({ do: z.literal('close'), lock: partName('lock', 'Lock', 'The lock that shuts.') }),
  'Close a lock',
  'Shuts a lock now, and goes on at once.',
);

export const close: StepKind<z.output<typeof schema>> = {
  schema,
  says: () => 'close {lock}',
  record: record('Close', 'Shuts a lock now.', { lock: fields.role('lock', 'the lock') }),
};
