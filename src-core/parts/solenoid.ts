import { z } from 'zod';
import { pinNumber } from '../design/boards';
import { described, millis, orWord, pin } from '../design/fields';
import { setTo, warning } from '../design/problem';
import * as fields from '../records/field-types';
import { record } from '../records/record-type';
import type { PartKind } from './part-kind';

export const solenoidSchema = described(
  z.strictObject({
    type: z.literal('solenoid'),
    pin: pin('Pin', 'The pin that drives its transistor. The coil needs a flyback diode.'),
    openMs: orWord(
      millis('Pulse', 'How long the coil pulls the latch back.', 50, 60_000),
      'untilPress',
      'Until a key is pressed',
    ).default(500),
    maxOnMs: millis(
      'Longest safe time',
      'From its data sheet. It is never on for longer, and then rests ten times as long.',
      50,
      60_000,
    ).default(500),
  }),
  'Solenoid lock',
  'A latch that a coil pulls open.',
);

export const solenoid: PartKind<z.output<typeof solenoidSchema>> = {
  ends: () => [{ role: 'lock' }],
  record: record('Solenoid', 'A latch that a coil pulls open, through a transistor.', {
    lock: fields.ownRole('lock'),
    pin: fields.pin('the pin of its transistor'),
    openMs: fields.millis('how long the coil is on; FOREVER is until a key is pressed'),
    // Not tunable, so that nothing on the link can overheat the coil.
    maxOnMs: fields.number(2, 'the longest that the coil can bear; it then rests ten times as long'),
  }),
  check({ openMs, maxOnMs }, path) {
    if (openMs === 'untilPress' || openMs <= maxOnMs) return [];
    const message = `The coil is switched off after its safe time of ${maxOnMs} ms, not after ${openMs} ms. Shorten the pulse, or raise the safe time if its data sheet allows.`;
    return [
      warning([...path, 'openMs'], message, setTo(`Pulse for ${maxOnMs} ms`, [...path, 'openMs'], maxOnMs)),
    ];
  },
  simulate(part, chip) {
    const pin = chip.pin(pinNumber(part.pin));
    return { lock: () => ({ isOpen: pin.output === 'high', isDriven: pin.output === 'high' }) };
  },
};
