/** The list of every type of part. */
import { z } from 'zod';
import { described } from '../design/fields';
import { family, type RecordType } from '../records/record-type';
import { bicolorLed, bicolorLedSchema } from './bicolor-led';
import { buzzer, buzzerSchema } from './buzzer';
import { buttonSchema, contact, switchSchema, wire, wireSchema } from './contacts';
import { hummer, hummerSchema } from './hummer';
import { jumper, jumperSchema } from './jumper';
import { led, ledSchema } from './led';
import { max7219, max7219Schema } from './max7219';
import type { PartKind } from './part-kind';
import { rgbLed, rgbLedSchema } from './rgb-led';
import { ring, ringSchema } from './ring';
import { servo, servoSchema } from './servo';
import { solenoid, solenoidSchema } from './solenoid';
import { speaker, speakerSchema } from './speaker';
import { tm1638, tm1638Schema } from './tm1638';

export const partSchema = described(
  z.discriminatedUnion('type', [
    buttonSchema,
    switchSchema,
    wireSchema,
    jumperSchema,
    ledSchema,
    rgbLedSchema,
    bicolorLedSchema,
    speakerSchema,
    buzzerSchema,
    hummerSchema,
    tm1638Schema,
    max7219Schema,
    servoSchema,
    solenoidSchema,
    ringSchema,
  ]),
  'Part',
  '',
);

export type Part = z.output<typeof partSchema>;

const KINDS: { [P in Part as P['type']]: PartKind<P> } = {
  button: contact,
  switch: contact,
  wire,
  jumper,
  led,
  rgbLed,
  bicolorLed,
  speaker,
  buzzer,
  hummer,
  tm1638,
  max7219,
  servo,
  solenoid,
  ring,
};

export const kindOfPart = (part: Part): PartKind<Part> => KINDS[part.type];

export const partFamily = family('Part', 'type', () =>
  Object.fromEntries(Object.entries(KINDS).map(([type, kind]): [string, RecordType] => [type, kind.record])),
);
