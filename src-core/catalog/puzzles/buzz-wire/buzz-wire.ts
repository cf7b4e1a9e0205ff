import { z } from 'zod';
import type { PuzzleKind } from '../../../model/kinds/puzzle-kind';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { described, millis, partName } from '../../../model/schema/fields';
import { SETTLE_MS } from '../../../run/finder/finder';
import { checkNoneRepeated } from '../shared/repeated';
import { cuesOfStage, forgivingCues, forgivingFields, stageCues, stageFields } from '../shared/stage';

const KEY_FIELDS = ['startKey', 'wireKey', 'finishKey'] as const;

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

export const buzzWire: PuzzleKind<z.output<typeof buzzWireSchema>> = {
  record: record('BuzzWire', 'A loop to guide along a wire.', {
    startKey: fields.role('key', 'the start post'),
    wireKey: fields.role('key', 'the bent wire'),
    finishKey: fields.role('key', 'the finish post'),
    lamp: fields.role('lamp', 'lit on the way, or NONE'),
    touchMs: fields.millis('staying on the wire counts again after this long'),
    leastMs: fields.millis('reaching the finish sooner does not count'),
  }),
  check: (stage, path) =>
    checkNoneRepeated(KEY_FIELDS.map((field) => ({ name: stage[field], path: [...path, field] }))),
  keys: (stage) => KEY_FIELDS.map((field) => stage[field]),
  leastMs: ({ leastMs }) => leastMs,
  mayLeaveKeysOn: true,
  choose: ({ startKey }, finder) => finder.press(startKey),
  answer: ({ startKey, wireKey, finishKey, leastMs }) => ({
    how: `Without touching ${wireKey}:`,
    steps: [startKey, `wait ${leastMs / 1000} s`, finishKey],
  }),
  play({ startKey, finishKey, leastMs }, finder) {
    finder.press(startKey);
    finder.bench.run(finder.hands.holdMs + leastMs + 4 * SETTLE_MS);
    finder.press(finishKey);
    finder.bench.run(SETTLE_MS);
  },
  blunder({ startKey, wireKey, finishKey, leastMs, touchMs, mistakesAllowed }, finder) {
    finder.press(startKey);
    finder.rest();
    if (mistakesAllowed === 'any') return;
    // One by one, since a piezo cannot be held.
    for (let touch = 0; touch <= mistakesAllowed; touch++) {
      finder.press(wireKey);
      finder.bench.run(touchMs + 4 * SETTLE_MS);
    }
    finder.bench.run(leastMs);
    finder.press(finishKey);
  },
};
