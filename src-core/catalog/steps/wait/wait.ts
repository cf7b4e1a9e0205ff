import { z } from 'zod';
import type { StepKind } from '../../../model/kinds/step-kind';
import { record } from '../../../model/records/record-type';
import { described, millis } from '../../../model/schema/fields';
import { checkItEnds } from '../shared/check-ending';
import { until } from '../shared/fields';
import { stored } from '../shared/stored';

const schema = described(
  z.strictObject({
    do: z.literal('wait'),
    ms: millis('Lasts', 'How long nothing happens.').optional(),
    until,
  }),
  'Wait',
  'Nothing, for a time or until a key.',
  { suggested: { do: 'wait', ms: 1000 } },
);

type WaitStep = z.output<typeof schema>;

export const wait: StepKind<WaitStep> = {
  schema,
  says: () => ['[wait] {ms}', '[wait] until {until}', '[wait] {ms} or until {until}'],
  topic: 'deciding',
  record: record('Wait', 'Does nothing for a time.', { ms: stored.ms, until: stored.until }),
  check: checkItEnds,
  ms: ({ ms }) => ms ?? Infinity,
  isPause: true,
};
