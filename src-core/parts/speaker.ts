import { z } from 'zod';
import { pinNumber } from '../design/boards';
import { described, pin } from '../design/fields';
import * as fields from '../records/field-types';
import { record } from '../records/record-type';
import { PitchMeter } from '../simulator/signals/pitch-meter';
import type { PartKind } from './part-kind';
import { sounderResistor } from './wiring';

export const speakerSchema = described(
  z.strictObject({ type: z.literal('speaker'), pin: pin(), resistorOhms: sounderResistor }),
  'Speaker',
  'A small speaker or passive buzzer, for notes and tunes.',
);

export const speaker: PartKind<z.output<typeof speakerSchema>> = {
  ends: () => [{ role: 'voice' }],
  record: record('Speaker', 'A speaker or passive buzzer.', {
    voice: fields.ownRole('voice'),
    pin: fields.pin('the pin that drives it'),
  }),
  simulate(part, chip) {
    const meter = new PitchMeter(chip, chip.pin(pinNumber(part.pin)));
    return { toneHz: () => meter.hz };
  },
};
