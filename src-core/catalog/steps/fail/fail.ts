import { z } from 'zod';
import type { StepKind } from '../../../model/kinds/step-kind';
import { record } from '../../../model/records/record-type';
import { described } from '../../../model/schema/fields';

const ABOUT = 'Ends the stage that is being played, as failed.';

export const fail: StepKind = {
  schema: described(z.strictObject({ do: z.literal('fail') }), 'Fail the stage', ABOUT),
  says: () => 'fail the stage',
  record: record('Fail', ABOUT, {}),
  verdict: () => 'fail',
};
