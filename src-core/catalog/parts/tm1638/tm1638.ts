import { z } from 'zod';
import type { PartKind } from '../../../model/kinds/part-kind';
import { pin } from '../../boards/pin-field';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { described } from '../../../model/schema/fields';
import { digitsOf } from '../../../model/text/digits';
import { SEGMENT_FONT } from '../../../model/text/segment-font';
import { brightnessField, brightnessPercent, numberedEnds } from '../shared/fields';
import { simulateTm1638 } from './model';

export const tm1638Schema = described(
  z.strictObject({
    type: z.literal('tm1638'),
    dataPin: pin('Data pin (DIO)', 'Several modules can share this pin.'),
    clockPin: pin('Clock pin (CLK)', 'Several modules can share this pin.'),
    strobePin: pin('Strobe pin (STB)', 'Each module needs its own.'),
    brightnessPercent,
  }),
  'LED&KEY module',
  'A TM1638 board with eight keys, eight LEDs and eight digits.',
);

export const tm1638: PartKind<z.output<typeof tm1638Schema>> = {
  ends: () => [...numberedEnds('key', 'key', 8), ...numberedEnds('lamp', 'led', 8), { role: 'screen' }],
  record: record('Tm1638', 'An LED&KEY module.', {
    firstKey: { ...fields.ownRole('key', 'key1'), about: 'the name of its leftmost key' },
    firstLamp: { ...fields.ownRole('lamp', 'led1'), about: 'of its leftmost LED' },
    screen: fields.ownRole('screen'),
    dataPin: fields.pin('DIO'),
    clockPin: fields.pin('CLK'),
    strobePin: fields.pin('STB'),
    brightnessPercent: brightnessField,
  }),
  most: 4,
  openDrainPins: ['dataPin'],
  sharedPins: ['dataPin', 'clockPin'],
  wakes: true,
  font: SEGMENT_FONT,
  segments: { hasPoints: true },
  textGrid: () => [8, 1],
  simulate: (part, chip) =>
    simulateTm1638(chip, {
      data: chip.pin(part.dataPin),
      clock: chip.pin(part.clockPin),
      strobe: chip.pin(part.strobePin),
    }),
  mirror: (part, { text = '' }) => ({
    screen: { level: part.brightnessPercent / 100, columns: digitsOf(text, 8) },
  }),
};
