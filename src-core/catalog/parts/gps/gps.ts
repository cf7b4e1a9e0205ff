import { z } from 'zod';
import type { PartKind } from '../../../model/kinds/part-kind';
import { pin } from '../../boards/pin-field';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { described } from '../../../model/schema/fields';
import { Gps } from './model';

export const gpsSchema = described(
  z.strictObject({ type: z.literal('gps'), pin: pin('Pin', "For the module's TX. Its RX stays free.") }),
  'GPS',
  'Any module that speaks NMEA at 9600, 38400 or 115200 baud, for a reverse geocache.',
);

export const gps: PartKind<z.output<typeof gpsSchema>> = {
  ends: () => [],
  record: record('Gps', 'A GPS module. The box finds its baud rate.', {
    pin: fields.pin("the pin for the module's TX"),
  }),
  most: 1,
  inputPins: ['pin'],
  tellsPosition: true,
  simulate(part, chip) {
    const model = new Gps(chip, chip.pin(part.pin));
    return { gps: model, onRestart: (cause) => void (cause === 'power' && model.startAfresh()) };
  },
};
