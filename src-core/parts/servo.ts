import { z } from 'zod';
import { pinNumber } from '../design/boards';
import { described, millis, pin, whole } from '../design/fields';
import { error, setTo, warning } from '../design/problem';
import * as fields from '../records/field-types';
import { record } from '../records/record-type';
import { ServoMotor } from '../simulator/signals/servo-motor';
import type { PartKind } from './part-kind';
import { openMs } from './wiring';

const angle = (title: string, help: string): z.ZodNumber => whole(title, help, 0, 180, { unit: '°' });

export const servoSchema = described(
  z.strictObject({
    type: z.literal('servo'),
    pin: pin(),
    lockedDeg: angle('Locked angle', 'Where the arm holds the box shut.').default(90),
    openDeg: angle('Open angle', 'Where the arm lets the lid go.').default(170),
    openMs: openMs.default(6000),
    travelMs: millis(
      'Time to turn',
      'After this long the motor is let go, to save the battery.',
      100,
      10_000,
    ).default(1000),
  }),
  'Servo lock',
  'A hobby servo that turns a latch.',
);

export const servo: PartKind<z.output<typeof servoSchema>> = {
  ends: () => [{ role: 'lock' }],
  record: record('Servo', 'A servo that turns a latch.', {
    lock: fields.ownRole('lock'),
    pin: fields.pin('the pin of its signal wire'),
    lockedDeg: fields.number(1, 'the angle that holds the box shut', 'tunable'),
    openDeg: fields.number(1, 'the angle that lets the lid go', 'tunable'),
    openMs: fields.millis('how long it stays open; FOREVER is until a key is pressed'),
    travelMs: fields.millis('how long it is driven after each move'),
  }),
  check({ lockedDeg, openDeg, openMs: openFor, travelMs }, path) {
    if (lockedDeg === openDeg) {
      return [
        error(
          [...path, 'openDeg'],
          'The open and locked angles are the same, so it never moves. Change one.',
        ),
      ];
    }
    if (openFor === 'untilPress' || openFor >= travelMs) return [];
    const message = `It turns back before it has had its ${travelMs} ms to open. Let it stay open for longer.`;
    return [
      warning(
        [...path, 'openMs'],
        message,
        setTo('Open for 6 s', [...path, 'openMs'], Math.max(6000, travelMs)),
      ),
    ];
  },
  simulate(part, chip) {
    const motor = new ServoMotor(chip, chip.pin(pinNumber(part.pin)), part.lockedDeg);
    return {
      lock() {
        const { angleDeg, isDriven } = motor;
        const isOpen = Math.abs(angleDeg - part.openDeg) < Math.abs(angleDeg - part.lockedDeg);
        return { isOpen, isDriven, angleDeg };
      },
    };
  },
  mirror: (part, { view: { lock } }) => ({
    lock: lock && { ...lock, angleDeg: lock.isOpen ? part.openDeg : part.lockedDeg },
  }),
};
