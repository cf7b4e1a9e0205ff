import { z } from 'zod';
import type { PartKind } from '../../../model/kinds/part-kind';
import { pin } from '../../boards/pin-field';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { described, whole } from '../../../model/schema/fields';
import { simulateEncoder } from './model';

export const encoderSchema = described(
  z.strictObject({
    type: z.literal('encoder'),
    aPin: pin('Pin A (CLK)', 'Swap A and B if it counts backwards.'),
    bPin: pin('Pin B (DT)', 'Its push switch, if it has one, is a button of its own.'),
    positions: whole(
      'Positions',
      'It counts from 0, and after this many clicks is back there.',
      2,
      100,
    ).default(10),
  }),
  'Rotary encoder',
  'A knob that clicks round and round, as a dial.',
);

export const encoder: PartKind<z.output<typeof encoderSchema>> = {
  ends: () => [{ role: 'dial' }],
  staysAsLeft: () => true,
  record: record('Encoder', 'A knob that clicks round.', {
    dial: fields.ownRole('dial'),
    aPin: fields.pin('A, or CLK'),
    bPin: fields.pin('B, or DT'),
    positions: fields.number(1, 'clicks until it is back at 0'),
    shaft: { kind: 'ram', cpp: 'Shaft', itemBytes: 9, about: 'working memory for it', derive: () => 1 },
  }),
  inputPins: ['aPin', 'bPin'],
  dialTop: ({ positions }) => positions - 1,
  simulate: ({ aPin, bPin, positions }, chip) =>
    simulateEncoder(
      chip,
      [aPin, bPin].map((name) => chip.pin(name)),
      { positions, edgesPerClick: 4 },
    ),
};
