import { z } from 'zod';
import type { PartKind } from '../../../model/kinds/part-kind';
import { pin } from '../../boards/pin-field';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { described, whole } from '../../../model/schema/fields';
import { Contact } from '../../../model/signals/contact';

/** A knock rings the lid: spikes that are far shorter than the engine's tick, and die away. */
const RINGING_VOLTS = [2, 1.1, 0.6, 0.3];
const SPIKE_MS = 0.7;
const SPIKES_APART_MS = 4;

export const piezoSchema = described(
  z.strictObject({
    type: z.literal('piezo'),
    pin: pin('Pin', 'An analog pin, with 1 MΩ across the disc.'),
    threshold: whole(
      'Threshold',
      'Lower it if knocks are missed, raise it if the box hears things.',
      10,
      1000,
    ).default(100),
  }),
  'Knock sensor',
  'A piezo disc glued to the lid. Each knock is a press.',
);

export const piezo: PartKind<z.output<typeof piezoSchema>> = {
  ends: () => [{ role: 'key' }],
  record: record('Piezo', 'A disc that feels knocks.', {
    key: fields.ownRole('key'),
    pin: fields.pin('the analog pin that reads it'),
    threshold: fields.number(2, 'from 10 to 1000; lower is more sensitive', 'tunable'),
  }),
  analogPins: ['pin'],
  feelsRain: true,
  simulate(part, chip) {
    const setAfter = (ms: number, volts: number): void =>
      chip.after(ms, () => chip.setVolts(part.pin, volts));
    const key = new Contact(chip, () => undefined);
    const ring = (strength: number): void =>
      RINGING_VOLTS.forEach((volts, spike) => {
        setAfter(spike * SPIKES_APART_MS, strength * volts);
        setAfter(spike * SPIKES_APART_MS + SPIKE_MS, 0);
      });
    key.onClose = () => ring(1);
    return { keys: [key], drip: ring };
  },
};
