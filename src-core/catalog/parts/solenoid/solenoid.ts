import { z } from 'zod';
import type { PartKind } from '../../../model/kinds/part-kind';
import { pin } from '../../boards/pin-field';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { described, millis, orWord } from '../../../model/schema/fields';
import { setTo, warning } from '../../../model/schema/problem';
import { Lagging } from '../../../model/signals/lagging';
import { hasRelay, isSwitchedOn, type Switched, switchedBy } from '../shared/coil-switch';

export const solenoidSchema = described(
  z.strictObject({
    type: z.literal('solenoid'),
    pin: pin('Pin', 'The pin that switches it. The coil needs a flyback diode.'),
    switchedBy,
    openMs: orWord(
      millis('Pulse', 'How long the coil pulls the latch back.', 50, 60_000),
      'untilPress',
      'Until a key is pressed',
    ).default(500),
    maxOnMs: orWord(
      millis(
        'Longest safe time',
        'From its data sheet. It is never on for longer, and rests ten times as long as it is on. A lock for “continuous duty” needs no rest.',
        50,
        60_000,
      ),
      'always',
      'It is made to stay on',
    ).default(500),
  }),
  'Solenoid lock',
  'A sprung latch that a coil pulls open.',
);

/** A slow plunger. The flyback diode lets the current die away gently, which holds it in for a while. */
const PLUNGER_LAG_MS = { on: 30, off: 20 };
/** The usual 5 V relay adds up to 10 ms and 5 ms. */
const RELAYED_LAG_MS = { on: 40, off: 25 };

export const solenoid: PartKind<z.output<typeof solenoidSchema>> = {
  ends: () => [{ role: 'lock' }],
  record: record('Solenoid', 'A latch that a coil pulls open.', {
    lock: fields.ownRole('lock'),
    pin: fields.pin('the pin of its transistor or relay'),
    isOnWhenLow: {
      ...fields.flag('true for a relay module that switches on when that pin is low'),
      derive: (part) => (part as Switched).switchedBy === 'lowRelay',
    },
    openMs: fields.millis('how long the coil is on; FOREVER is until a key is pressed'),
    // Not tunable, so that nothing on the link can overheat the coil.
    maxOnMs: fields.number(4, 'the longest that the coil can bear; FOREVER if it is made to stay on'),
  }),
  relocks: ({ openMs }) => openMs,
  check({ openMs, maxOnMs }, path) {
    if (openMs === 'untilPress' || maxOnMs === 'always' || openMs <= maxOnMs) return [];
    const message = `The coil is switched off after its safe time of ${maxOnMs} ms, not after ${openMs} ms. Shorten the pulse, or raise the safe time if its data sheet allows, or use a lock that is made to stay on.`;
    return [
      warning([...path, 'openMs'], message, setTo(`Pulse for ${maxOnMs} ms`, [...path, 'openMs'], maxOnMs)),
    ];
  },
  simulate(part, chip) {
    const plunger = new Lagging(chip, hasRelay(part) ? RELAYED_LAG_MS : PLUNGER_LAG_MS);
    chip.pin(part.pin).onChange(() => plunger.ask(isSwitchedOn(part, chip)));
    return { lock: () => ({ isOpen: plunger.isOn, isDriven: isSwitchedOn(part, chip) }) };
  },
};
