import { z } from 'zod';
import { described, millis, partName } from '../../../model/schema/fields';
import { cuesOfStage, forgivingCues, forgivingFields, stageCues, stageFields } from '../shared/stage';

export const buzzWireSchema = described(
  z.strictObject({
    puzzle: z.literal('buzzWire'),
    ...stageFields,
    startKey: partName(
      'key',
      'Start post',
      'Wire the loop to ground, and each post and the wire as a button.',
    ),
    wireKey: partName('key', 'Bent wire', 'Touching it is a mistake.'),
    finishKey: partName('key', 'Finish post', 'Touching it wins.'),
    lamp: partName('lamp', 'Lamp', 'Lit once the loop has been at the start.').optional(),
    touchMs: millis(
      'One touch lasts',
      'Staying on the wire counts again after this long, and the loop must go back to the start.',
      100,
      5000,
    ).default(500),
    leastMs: millis('Takes at least', 'Reaching the finish sooner does not count.', 100, 600_000).default(
      2000,
    ),
    ...forgivingFields,
    cues: cuesOfStage({ ...stageCues, ...forgivingCues }).prefault({}),
  }),
  'Buzz wire',
  'The finder guides a loop along a bent wire, with few touches.',
);

export type BuzzWireStage = z.output<typeof buzzWireSchema>;
