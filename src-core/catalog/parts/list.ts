/** The list of every type of part. */
import { z } from 'zod';
import type { PartKind } from '../../model/kinds/part-kind';
import { type Family, family, type RecordType } from '../../model/records/record-type';
import { described } from '../../model/schema/fields';
import { battery, batterySchema, powerLatch, powerLatchSchema } from './battery/battery';
import { bicolorLed, bicolorLedSchema } from './bicolor-led/bicolor-led';
import { encoder, encoderSchema } from './encoder/encoder';
import { gps, gpsSchema } from './gps/gps';
import { hummer, hummerSchema } from './hummer/hummer';
import { jumper, jumperSchema } from './jumper/jumper';
import { keypad, keypadSchema } from './keypad/keypad';
import { led, ledSchema } from './led/led';
import { magnet, magnetSchema } from './magnet/magnet';
import { max7219, max7219Schema } from './max7219/max7219';
import { oled, oledSchema } from './oled/oled';
import { piezo, piezoSchema } from './piezo/piezo';
import { pixels, pixelsSchema } from './pixels/pixels';
import { resistorLead, resistorLeadSchema } from './resistor-lead/resistor-lead';
import { rgbLed, rgbLedSchema } from './rgb-led/rgb-led';
import { ring, ringSchema } from './ring/ring';
import { servo, servoSchema } from './servo/servo';
import { analogInput, potentiometerSchema, sensorSchema } from './shared/analog-input';
import { lcd, lcdSchema, parallelLcd, parallelLcdSchema } from './shared/character-lcd';
import { buttonSchema, contact, reedSchema, switchSchema, wire, wireSchema } from './shared/contact';
import { buzzerSchema, output, relaySchema } from './shared/output';
import { solenoid, solenoidSchema } from './solenoid/solenoid';
import { speaker, speakerSchema } from './speaker/speaker';
import { tm1637, tm1637Schema } from './tm1637/tm1637';
import { tm1638, tm1638Schema } from './tm1638/tm1638';

export const partSchema = described(
  z.discriminatedUnion('type', [
    buttonSchema,
    switchSchema,
    reedSchema,
    wireSchema,
    jumperSchema,
    resistorLeadSchema,
    keypadSchema,
    piezoSchema,
    potentiometerSchema,
    encoderSchema,
    sensorSchema,
    ledSchema,
    rgbLedSchema,
    bicolorLedSchema,
    pixelsSchema,
    relaySchema,
    speakerSchema,
    buzzerSchema,
    hummerSchema,
    lcdSchema,
    parallelLcdSchema,
    oledSchema,
    tm1637Schema,
    tm1638Schema,
    max7219Schema,
    servoSchema,
    solenoidSchema,
    magnetSchema,
    gpsSchema,
    batterySchema,
    powerLatchSchema,
    ringSchema,
  ]),
  'Part',
  '',
);

export type Part = z.output<typeof partSchema>;

const KINDS: { [P in Part as P['type']]: PartKind<P> } = {
  button: contact,
  switch: contact,
  reed: contact,
  wire,
  jumper,
  resistorLead,
  keypad,
  piezo,
  potentiometer: analogInput,
  encoder,
  sensor: analogInput,
  led,
  rgbLed,
  bicolorLed,
  pixels,
  relay: output,
  speaker,
  buzzer: output,
  hummer,
  lcd,
  parallelLcd,
  oled,
  tm1637,
  tm1638,
  max7219,
  servo,
  solenoid,
  magnet,
  gps,
  battery,
  powerLatch,
  ring,
};

export const kindOfPart = (part: Part): PartKind<Part> => KINDS[part.type];

function recordOfPart(part: Part): RecordType {
  const { record, otherRecord } = kindOfPart(part);
  return otherRecord?.isFor(part) ? otherRecord.record : record;
}

export const partFamily: Family = {
  ...family('Part', 'type', () =>
    Object.fromEntries(
      Object.values<PartKind<Part>>(KINDS)
        .flatMap(({ record, otherRecord }) => (otherRecord ? [record, otherRecord.record] : record))
        .map((record) => [record.name, record]),
    ),
  ),
  memberFor: (part) => recordOfPart(part as Part).name,
};
