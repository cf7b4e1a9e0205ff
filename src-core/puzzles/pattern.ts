import { z } from 'zod';
import { cue } from '../cues/steps';
import { choice, described, listOf, millis, partName, presented, whole } from '../design/fields';
import type { Path } from '../design/path';
import { error, type Problem } from '../design/problem';
import { dialTopOf, type Parts } from '../design/roles';
import { quote } from '../design/wording';
import { type Finder, SETTLE_MS } from '../players/finder';
import * as fields from '../records/field-types';
import { record } from '../records/record-type';
import type { PuzzleKind } from './puzzle-kind';
import { checkNoneRepeated } from './repeated';
import { cuesOfStage, stageCues, stageFields } from './stage';

const lamp = partName(
  'lamp',
  'Lamp',
  'Lit while this is right. Leave it out to give nothing away.',
).optional();

const keyPlace = z.strictObject({
  key: presented(partName('key', 'Key', 'A switch, reed, patch lead or button.'), {
    prefers: ['switch', 'reed', 'jumper'],
  }),
  on: described(z.boolean(), 'On', 'Whether it must be on, or off.').default(true),
  lamp,
});

const dialPlace = z.strictObject({
  dial: partName('dial', 'Dial', 'A knob or a sensor.'),
  measured: choice('Measured', 'A rise or fall from the start works in any daylight or season.', {
    asItIs: 'As it is',
    rise: 'As a rise',
    fall: 'As a fall',
  }).default('asItIs'),
  from: whole('From', 'A knob or sensor goes from 0 to 1000.', 0, 1000, { suggested: 600 }),
  to: whole('To', 'The top of the right range.', 0, 1000).default(1000),
  lamp,
});

export const patternSchema = described(
  z.strictObject({
    puzzle: z.literal('pattern'),
    ...stageFields,
    keys: listOf(described(keyPlace, 'Key', ''), 'Keys', 'Those that must be on or off.', 0, 24).prefault([]),
    dials: presented(
      listOf(described(dialPlace, 'Dial', ''), 'Dials', 'Those that must be in a range.', 0, 8).prefault([]),
      {
        appliesWhen: [{ boxHas: 'dial' }],
      },
    ),
    holdMs: millis(
      'Hold for',
      'All must stay right this long, so sweeping through does not win.',
      100,
      600_000,
    ).default(2000),
    cues: cuesOfStage({
      ...stageCues,
      notReady: cue('Not ready', 'Loops while it has been left solved.').prefault([]),
    }).prefault({}),
  }),
  'Pattern',
  'Switches, knobs, leads and sensors must be held in the right places.',
);

export type PatternStage = z.output<typeof patternSchema>;
type DialPlace = z.output<typeof dialPlace>;

function check({ keys, dials }: PatternStage, path: Path, parts: Parts): Problem[] {
  if (keys.length + dials.length === 0)
    return [error([...path, 'keys'], 'This pattern is empty. Add a key or a dial.')];
  return [
    ...checkNoneRepeated(
      keys.map(({ key }, index) => ({ name: key, path: [...path, 'keys', index, 'key'] })),
    ),
    ...checkNoneRepeated(
      dials.map(({ dial }, index) => ({ name: dial, path: [...path, 'dials', index, 'dial'] })),
    ),
    ...dials.flatMap(({ dial, measured, from, to }, index) => {
      const place = [...path, 'dials', index, 'from'];
      const top = dialTopOf(parts, dial);
      if (from > to || from > top)
        return error(place, `${quote(dial)} can never be in this range. It goes up to ${top}.`);
      const isAlways = from === 0 && (measured !== 'asItIs' || to >= top);
      return isAlways
        ? error(place, `${quote(dial)} is in this range without being touched. Raise its start.`)
        : [];
    }),
  ];
}

const MEASURES = { asItIs: 'at', rise: 'up by', fall: 'down by' };

function turnRight({ dial, measured, from, to }: DialPlace, finder: Finder): void {
  const { value, top } = finder.bench.dial(dial);
  const room = { asItIs: top, rise: top - value, fall: value }[measured];
  const amount = Math.round((from + Math.min(to, room)) / 2);
  finder.turn(dial, { asItIs: amount, rise: value + amount, fall: value - amount }[measured]);
}

function play({ keys, dials, holdMs }: PatternStage, finder: Finder): void {
  finder.bench.run(SETTLE_MS);
  for (const place of dials) turnRight(place, finder);
  for (const { key, on } of keys) finder.setKey(key, on);
  finder.bench.run(holdMs + 4 * SETTLE_MS);
}

export const pattern: PuzzleKind<PatternStage> = {
  record: record('Pattern', 'Keys and dials to hold in the right places.', {
    keys: fields.list(
      record('KeyPlace', 'A key that must be on or off.', {
        key: fields.role('key', 'the key'),
        isOn: { ...fields.flag('how it must be'), from: 'on' },
        lamp: fields.role('lamp', 'lit while it is right, or NONE'),
      }),
      'the keys',
    ),
    dials: fields.list(
      record('DialPlace', 'A dial that must be in a range.', {
        dial: fields.role('dial', 'the dial'),
        measured: fields.choice(
          'Measured',
          ['asItIs', 'rise', 'fall'],
          'AsItIs, or as a Rise or Fall from the start',
        ),
        from: fields.number(2, 'the bottom of the range', 'tunable'),
        to: fields.number(2, 'its top', 'tunable'),
        lamp: fields.role('lamp', 'lit while it is right, or NONE'),
      }),
      'up to eight dials',
    ),
    holdMs: fields.millis('how long all must stay right'),
  }),
  check,
  leastMs: ({ holdMs }) => holdMs,
  keys: ({ keys, dials }) => [...keys.map(({ key }) => key), ...dials.map(({ dial }) => dial)],
  choose({ keys: [first], dials: [firstDial] }, finder) {
    if (first) finder.setKey(first.key, !finder.bench.key(first.key).isClosed);
    else if (firstDial) finder.turn(firstDial.dial, finder.bench.dial(firstDial.dial).value > 0 ? 0 : 100);
  },
  play,
  answer: ({ keys, dials, holdMs }) => ({
    how: `Hold all of these for ${holdMs / 1000} s:`,
    steps: [
      ...keys.map(({ key, on }) => `${key} ${on ? 'on' : 'off'}`),
      ...dials.map(({ dial, measured, from, to }) => `${dial} ${MEASURES[measured]} ${from} to ${to}`),
    ],
  }),
};
