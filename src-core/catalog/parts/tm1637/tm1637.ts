import { z } from 'zod';
import type { PartKind } from '../../../model/kinds/part-kind';
import { pin } from '../../boards/pin-field';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { described } from '../../../model/schema/fields';
import { digitsOf } from '../../../model/text/digits';
import { SEGMENT_FONT } from '../../../model/text/segment-font';
import { brightnessField, brightnessPercent, twoWiresOf } from '../shared/fields';
import { simulateTm1637, TM1637_DIGITS } from './model';

export const tm1637Schema = described(
  z.strictObject({
    type: z.literal('tm1637'),
    dataPin: pin('Data pin (DIO)', 'It cannot share the pins of an I2C screen.'),
    clockPin: pin('Clock pin (CLK)', 'The pin of its clock.'),
    brightnessPercent,
  }),
  'Four digits',
  'A TM1637 display. Most have a colon after the second digit, and no points.',
);

export const tm1637: PartKind<z.output<typeof tm1637Schema>> = {
  ends: () => [{ role: 'screen' }],
  record: record('Tm1637', 'Four seven-segment digits.', {
    screen: fields.ownRole('screen'),
    dataPin: fields.pin('DIO'),
    clockPin: fields.pin('CLK'),
    brightnessPercent: brightnessField,
  }),
  most: 1,
  openDrainPins: ['dataPin', 'clockPin'],
  font: SEGMENT_FONT,
  segments: { hasPoints: false },
  textGrid: () => [TM1637_DIGITS, 1],
  simulate: (part, chip) => simulateTm1637(chip, twoWiresOf(part, chip)),
  mirror: (part, { text = '' }) => ({
    screen: {
      level: part.brightnessPercent / 100,
      columns: digitsOf(text.replace(/^.[.:]..$/, ' $&'), TM1637_DIGITS),
    },
  }),
};
