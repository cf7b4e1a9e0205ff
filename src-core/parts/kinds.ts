/** The list of every type of part. */
import { z } from 'zod';
import { described } from '../design/fields';
import { family, type RecordType } from '../records/record-type';
import { button, buttonSchema } from './button';
import { led, ledSchema } from './led';
import type { PartKind } from './part-kind';
import { servo, servoSchema } from './servo';
import { solenoid, solenoidSchema } from './solenoid';
import { speaker, speakerSchema } from './speaker';

export const partSchema = described(
  z.discriminatedUnion('type', [buttonSchema, ledSchema, speakerSchema, servoSchema, solenoidSchema]),
  'Part',
  '',
);

export type Part = z.output<typeof partSchema>;

const KINDS: { [P in Part as P['type']]: PartKind<P> } = { button, led, speaker, servo, solenoid };

export const kindOfPart = (part: Part): PartKind<Part> => KINDS[part.type];

export const partFamily = family('Part', 'type', () =>
  Object.fromEntries(Object.entries(KINDS).map(([type, kind]): [string, RecordType] => [type, kind.record])),
);
