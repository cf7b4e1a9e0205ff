import { z } from 'zod';
import type { Path } from '../../../base/path';
import { clauses, type Says } from '../../../model/cues/says';
import { engineNumber } from '../../../model/engine/facts';
import type { StepKind } from '../../../model/kinds/step-kind';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { choice, described, orValue, whole } from '../../../model/schema/fields';
import { error, type Problem, setTo } from '../../../model/schema/problem';

const MOST_SECONDS = engineNumber('extras/time-limit.h', 'MOST_SECONDS');
const FASTEST_PERCENT = engineNumber('steps/time-limit.cpp', 'FASTEST_PERCENT');

const schema = described(
  z.strictObject({
    do: z.literal('timeLimit'),
    addSeconds: orValue(
      whole('Add', 'A negative number takes time off.', -MOST_SECONDS, MOST_SECONDS, {
        unit: 's',
        suggested: 10,
      }),
    ).optional(),
    speedPercent: orValue(
      whole('Speed', 'The clock runs at this speed from now on. 100 is normal.', 0, FASTEST_PERCENT, {
        unit: '%',
        suggested: 200,
      }),
    ).optional(),
    paused: described(z.boolean(), 'Paused', 'Stops the clock, or lets it run on.', {
      labels: { true: 'paused', false: 'running' },
      suggested: true,
    }).optional(),
    of: choice('Which limit', "Left out, it is the stage's if that has one, and else the box's.", {
      stage: "The stage's",
      box: "The box's",
    }).optional(),
  }),
  'Change the time limit',
  'Adds time or takes it off, sets the speed of the clock, or pauses it.',
  { suggested: { do: 'timeLimit', addSeconds: 10 } },
);

type TimeLimitStep = z.output<typeof schema>;

function check({ addSeconds, speedPercent, paused }: TimeLimitStep, path: Path): Problem[] {
  if ((addSeconds ?? speedPercent ?? paused) !== undefined) return [];
  const message = 'This does not say how the time limit changes. Add some time, set a speed, or pause it.';
  return [error(path, message, setTo('Add 10 s', [...path, 'addSeconds'], 10))];
}

const pausingOf = ({ paused }: TimeLimitStep): string =>
  paused === undefined ? 'leave' : paused ? 'pause' : 'runOn';

const says: Says = ({ addSeconds, speedPercent, paused, of }) => {
  const changes = clauses(
    addSeconds !== undefined && 'add {addSeconds}',
    speedPercent !== undefined && 'run its clock at {speedPercent}',
    paused !== undefined && 'leave its clock {paused}',
  );
  const limit = `${of ? '{of}' : 'the'} time limit`;
  return clauses(
    `[add] {addSeconds} to ${limit}`,
    `[run] ${limit} at {speedPercent}`,
    `[leave] ${limit} {paused}`,
    changes.length > 1 && `[change] ${limit}: ${changes.join(', ')}`,
  );
};

export const timeLimit: StepKind<TimeLimitStep> = {
  schema,
  says,
  record: record('ChangeTime', 'Changes a time limit.', {
    addSeconds: fields.operand('added to it, or taken off if negative'),
    speedPercent: fields.operand('the speed of its clock from now on; 100 is normal'),
    pausing: {
      ...fields.choice('Pausing', ['leave', 'pause', 'runOn'], 'Leave its clock, Pause it, or let it RunOn'),
      derive: (step) => pausingOf(step as TimeLimitStep),
    },
    of: fields.choice('WhichLimit', ['nearest', 'stage', 'box'], "the Nearest, the Stage's or the Box's"),
  }),
  check,
  changesTimeLimit: ({ of }) => of ?? 'nearest',
};
