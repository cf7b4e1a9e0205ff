import { z } from 'zod';
import type { StepKind } from '../../../model/kinds/step-kind';
import { record } from '../../../model/records/record-type';
import { described } from '../../../model/schema/fields';

const ABOUT = 'Ends the stage that is being played, as solved.';

export const win: StepKind = {
  schema: described(z.strictObject({ do: z.literal('win') }), 'Solve the stage', ABOUT),
  says: () => 'solve the stage',
  record: record('Win', ABOUT, {}),
  verdict: () => 'win',
};
