import { z } from 'zod';
import { pinNumber } from '../design/boards';
import { described, pin, whole } from '../design/fields';
import * as fields from '../records/field-types';
import { record } from '../records/record-type';
import { Dial } from '../simulator/signals/dial';
import type { PartKind } from './part-kind';

/** A brisk turn: three times round in a second. */
const QUARTER_CLICK_MS = 4;

export const encoderSchema = described(
  z.strictObject({
    type: z.literal('encoder'),
    aPin: pin('Pin A (CLK)', 'Swap A and B if it counts backwards.'),
    bPin: pin('Pin B (DT)', 'Its push switch, if it has one, is a button of its own.'),
    positions: whole(
      'Positions',
      'It counts from 0, and after this many clicks is back there.',
      2,
      100,
    ).default(10),
  }),
  'Rotary encoder',
  'A knob that clicks round and round, as a dial.',
);

export const encoder: PartKind<z.output<typeof encoderSchema>> = {
  ends: () => [{ role: 'dial' }],
  staysAsLeft: () => true,
  record: record('Encoder', 'A knob that clicks round.', {
    dial: fields.ownRole('dial'),
    aPin: fields.pin('A, or CLK'),
    bPin: fields.pin('B, or DT'),
    positions: fields.number(1, 'clicks until it is back at 0'),
  }),
  inputPins: ['aPin', 'bPin'],
  dialTop: ({ positions }) => positions - 1,
  simulate({ aPin, bPin, positions }, chip) {
    const [a, b] = [chip.pin(pinNumber(aPin)), chip.pin(pinNumber(bPin))];
    let [position, quarters, stillAt, restarts] = [0, 0, 0, 0];
    const turnTo = (wanted: number): number => {
      const forward = (wanted - position + positions) % positions;
      const clicks = forward <= positions / 2 ? forward : forward - positions;
      const restartsBefore = restarts;
      position = wanted;
      stillAt = Math.max(stillAt, chip.ms);
      for (let step = 0; step < 4 * Math.abs(clicks); step++) {
        const phase = (quarters += Math.sign(clicks)) & 3;
        chip.after((stillAt += QUARTER_CLICK_MS) - chip.ms, () => {
          if (restarts !== restartsBefore) return;
          a.hold(phase === 1 || phase === 2 ? false : undefined);
          b.hold(phase >= 2 ? false : undefined);
        });
      }
      return stillAt - chip.ms;
    };
    const dial = new Dial(0, positions - 1, turnTo);
    // The engine counts from wherever the knob stands as it starts. A turn that was under way ends at a click.
    const onRestart = (): void => {
      restarts++;
      dial.value = position = quarters = stillAt = 0;
      for (const pin of [a, b]) pin.hold(undefined);
    };
    return { dials: [dial], onRestart };
  },
};
