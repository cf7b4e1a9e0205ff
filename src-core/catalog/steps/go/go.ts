import { z } from 'zod';
import { TO_START_OVER, TO_THE_REWARD } from '../../../model/cues/step';
import type { StepKind } from '../../../model/kinds/step-kind';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { described, reference } from '../../../model/schema/fields';

const schema = described(
  z.strictObject({
    do: z.literal('go'),
    stage: reference('stage', 'Stage', 'Where the game goes on.', {
      labels: { [TO_THE_REWARD]: 'The reward', [TO_START_OVER]: 'Game over' },
    }),
  }),
  'Go to a stage',
  'Leaves this stage for another or for the reward, or ends the game.',
);

export const go: StepKind<z.output<typeof schema>> = {
  schema,
  says: () => 'go to {stage}',
  record: record('Go', 'Goes on at another stage.', {
    stage: fields.stageNumber('that stage, THE_REWARD or START_OVER'),
  }),
  verdict: ({ stage }) => ({ goTo: stage }),
};
