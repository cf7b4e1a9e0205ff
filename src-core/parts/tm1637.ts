import { z } from 'zod';
import { pinNumber } from '../design/boards';
import { described, pin } from '../design/fields';
import * as fields from '../records/field-types';
import { record } from '../records/record-type';
import { digitsOf } from '../screen-text/digits';
import { SEGMENT_FONT } from '../screen-text/segment-font';
import { levelOfControl } from '../simulator/modules/tm1638';
import { listenOnTwoWires } from '../simulator/signals/two-wire';
import type { PartKind } from './part-kind';
import { brightnessField, brightnessPercent } from './wiring';

const WIDTH = 4;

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

const reversed = (byte: number): number =>
  parseInt([...byte.toString(2).padStart(8, '0')].reverse().join(''), 2);

export const tm1637: PartKind<z.output<typeof tm1637Schema>> = {
  ends: () => [{ role: 'screen' }],
  record: record('Tm1637', 'Four seven-segment digits.', {
    screen: fields.ownRole('screen'),
    dataPin: fields.pin('DIO'),
    clockPin: fields.pin('CLK'),
    brightnessPercent: brightnessField,
  }),
  most: 1,
  font: SEGMENT_FONT,
  textGrid: () => [4, 1],
  simulate(part, chip) {
    const digits = new Uint8Array(6);
    let level = 0;
    let address: number | undefined;
    listenOnTwoWires(chip.pin(pinNumber(part.dataPin)), chip.pin(pinNumber(part.clockPin)), {
      begin: () => (address = undefined),
      take(highBitFirst) {
        const byte = reversed(highBitFirst);
        if (address !== undefined) digits[address++] = byte;
        else if (byte >> 6 === 3) address = byte & 7;
        else if (byte >> 6 === 2) level = levelOfControl(byte);
        return true;
      },
    });
    return {
      screen: () => ({ level, columns: [...digits.subarray(0, WIDTH)].map((lit) => (level > 0 ? lit : 0)) }),
    };
  },
  mirror: (part, { text = '' }) => ({
    screen: {
      level: part.brightnessPercent / 100,
      columns: digitsOf(text.replace(/^.[.:]..$/, ' $&'), WIDTH),
    },
  }),
};
