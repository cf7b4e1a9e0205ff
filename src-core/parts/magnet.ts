import { z } from 'zod';
import { pinNumber } from '../design/boards';
import { described, pin } from '../design/fields';
import { setTo, warning } from '../design/problem';
import * as fields from '../records/field-types';
import { record } from '../records/record-type';
import type { PartKind } from './part-kind';
import { openMs } from './wiring';

export const magnetSchema = described(
  z.strictObject({
    type: z.literal('magnet'),
    pin: pin('Pin', 'The pin that drives its transistor. The coil needs a flyback diode.'),
    openMs: openMs.default(6000),
    opensWithoutPower: described(
      z.boolean(),
      'I know that it opens without power',
      'It lets go whenever power is lost, at a reset and during an upload.',
    ).default(false),
  }),
  'Magnet lock',
  'An electromagnet that is on to lock, and so opens whenever power is lost.',
);

export const magnet: PartKind<z.output<typeof magnetSchema>> = {
  ends: () => [{ role: 'lock' }],
  record: record('Magnet', 'A lock that holds while it is on.', {
    lock: fields.ownRole('lock'),
    pin: fields.pin('the pin of its transistor'),
    openMs: fields.millis('how long it stays open; FOREVER is until a key is pressed'),
  }),
  check({ opensWithoutPower }, path) {
    if (opensWithoutPower) return [];
    const place = [...path, 'opensWithoutPower'];
    const message =
      'A magnet lock opens whenever power is lost, and draws current all the time. Where a finder can reach the battery, use a servo or a solenoid.';
    return [warning(place, message, setTo('I know', place, true))];
  },
  simulate(part, chip) {
    const pin = chip.pin(pinNumber(part.pin));
    return { lock: () => ({ isOpen: pin.output !== 'high', isDriven: pin.output === 'high' }) };
  },
};
