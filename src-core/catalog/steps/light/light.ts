import { z } from 'zod';
import type { StepKind } from '../../../model/kinds/step-kind';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { described, listOf, partName, presented } from '../../../model/schema/fields';
import { lampColor } from '../shared/fields';
import { stored } from '../shared/stored';

const schema = described(
  z.strictObject({
    do: z.literal('light'),
    lamps: listOf(partName('lamp', 'Lamp', ''), 'Lamps', 'The lamps that it sets.', 1),
    color: presented(lampColor.unwrap().optional(), { appliesWhen: [{ field: 'on', is: [true] }] }),
    on: described(z.boolean(), 'On', 'Or else it turns them off.').default(true),
  }),
  'Leave lamps on or off',
  'They stay so until they are changed or the game ends.',
);

export const light: StepKind<z.output<typeof schema>> = {
  schema,
  says: ({ on, color }) => `turn {lamps} {on}${on && color ? ' in {color}' : ''}`,
  topic: 'showing',
  record: record('Light', 'Leaves lamps on or off, until they are changed or the game ends.', {
    lamps: stored.lamps,
    isOn: { ...fields.flag('whether they go on'), from: 'on' },
    color: stored.color,
  }),
  keepsLamps: true,
};
