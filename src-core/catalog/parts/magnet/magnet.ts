import { z } from 'zod';
import type { PartKind } from '../../../model/kinds/part-kind';
import { pin } from '../../boards/pin-field';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { described } from '../../../model/schema/fields';
import { setTo, warning } from '../../../model/schema/problem';
import { hasRelay, isSwitchedOn, type Switched, switchedBy } from '../shared/coil-switch';
import { openMs } from '../shared/fields';

export const magnetSchema = described(
  z.strictObject({
    type: z.literal('magnet'),
    pin: pin('Pin', 'The pin that switches it. The coil needs a flyback diode.'),
    switchedBy,
    openMs: openMs.default(6000),
    opensWithoutPower: described(
      z.boolean(),
      'I know that it opens without power',
      'It lets go whenever power is lost, and on a transistor also at a reset and during an upload.',
    ).default(false),
  }),
  'Magnet lock',
  'An electromagnet that is on to lock, and so opens whenever power is lost.',
);

export const magnet: PartKind<z.output<typeof magnetSchema>> = {
  ends: () => [{ role: 'lock' }],
  record: record('Magnet', 'A lock that holds while it is on.', {
    lock: fields.ownRole('lock'),
    pin: fields.pin('the pin of its transistor or relay'),
    isOpenWhenHigh: {
      ...fields.flag('a transistor goes on to lock it, and a relay to open it'),
      derive: (part) => (part as Switched).switchedBy === 'highRelay',
    },
    openMs: fields.millis('how long it stays open; FOREVER is until a key is pressed'),
  }),
  relocks: (part) => part.openMs,
  check({ opensWithoutPower }, path) {
    if (opensWithoutPower) return [];
    const place = [...path, 'opensWithoutPower'];
    const message =
      'A magnet lock opens whenever power is lost, and draws current all the time. Where a finder can reach the battery, use a servo or a solenoid.';
    return [warning(place, message, setTo('I know', place, true))];
  },
  simulate(part, chip) {
    // It hangs on a relay's normally closed contact, so it holds while the relay is off.
    const holds = (): boolean => isSwitchedOn(part, chip) !== hasRelay(part);
    return { lock: () => ({ isOpen: !holds(), isDriven: holds() }) };
  },
};
