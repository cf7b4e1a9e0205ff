import { z } from 'zod';
import type { Board } from '../../../model/board/board';
import type { Pin } from '../../../model/chip/pin';
import { type Circuit, type Leg, one } from '../../../model/circuits/circuit';
import { engineNumber } from '../../../model/engine/facts';
import { onTop } from '../../../model/hardware/cutout';
import type { PartKind } from '../../../model/kinds/part-kind';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { described, listOf, presented, schemaOfPart } from '../../../model/schema/fields';
import { error } from '../../../model/schema/problem';
import { Contact } from '../../../model/signals/contact';
import { pin } from '../../boards/pin-field';
import { BUTTON_WORDS } from '../shared/contact';
import { noCurrent } from '../shared/currents';
import { guardFor } from '../shared/led-pin-guard';

/** What the two common keypads have printed on them, by their number of columns. */
const USUAL_LABELS: Record<number, string> = { 3: '123456789*0#', 4: '123A456B789C*0#D' };

const schema = schemaOfPart(
  'keypad',
  'Keypad',
  'A matrix keypad. Its keys are called like pad.7 and pad.#.',
  {
    rowPins: presented(
      listOf(pin('Row', ''), 'Row pins', 'From the top.', 1, engineNumber('parts/keypad.cpp', 'MOST_ROWS')),
      { startsWith: 4 },
    ),
    columnPins: presented(listOf(pin('Column', ''), 'Column pins', 'From the left.', 1, 4), {
      startsWith: 3,
    }),
    labels: described(z.string().max(16), 'Labels', 'One for each key, row by row, if not the usual ones.', {
      suggested: USUAL_LABELS[3],
    }).optional(),
  },
);

type Keypad = z.output<typeof schema>;

const keyCount = ({ rowPins, columnPins }: Keypad): number => rowPins.length * columnPins.length;

export const labelsOf = (part: Keypad): string[] => [
  ...(
    part.labels ?? (USUAL_LABELS[part.columnPins.length] ?? '12345678').slice(0, keyCount(part))
  ).toUpperCase(),
];

function circuit({ rowPins, columnPins }: Keypad, board: Board): Circuit {
  const lines = (word: string, pins: string[]): Leg[] =>
    pins.map((pin, index) => ({ name: `${word} ${index + 1}`, pin, through: guardFor(pin, board) }));
  return {
    what: 'keypad',
    legs: [...lines('row', rowPins), ...lines('column', columnPins)],
    buy: [one(`Matrix keypad, membrane, ${rowPins.length} by ${columnPins.length} (rows by columns)`)],
    notes: [
      'Seen from the front, the ribbon of most membrane keypads has the rows from the top and then the columns from the left. Keypads with hard keys differ: find their pairs with a meter.',
    ],
  };
}

export const keypad: PartKind<Keypad> = {
  schema,
  group: 'Keys',
  most: 1,
  ends: (part) => labelsOf(part).map((end) => ({ role: 'key', end })),
  record: record('Keypad', 'A matrix keypad.', {
    firstKey: {
      ...fields.role('key', 'the name of its top left key'),
      derive: (part, name) => `${name}.${labelsOf(part as Keypad)[0]}`,
    },
    rowPins: fields.list(fields.pin(''), 'from the top'),
    columnPins: fields.list(fields.pin(''), 'from the left'),
  }),
  inputPins: ['rowPins', 'columnPins'],
  isSpringy: true,
  wakes: true,
  keyMatrix: ({ rowPins, columnPins }) => ({ rows: rowPins.length, columns: columnPins.length }),
  keyWords: BUTTON_WORDS,
  check(part, path) {
    const labels = labelsOf(part);
    if (
      new Set(labels).size === keyCount(part) &&
      /^[0-9A-Z*#+=/-]+$/.test(labels.join('')) &&
      labels.length === keyCount(part)
    )
      return [];
    return [
      error([...path, 'labels'], `Give ${keyCount(part)} different labels: digits, letters, or * # + = / -`),
    ];
  },
  simulate(part, chip) {
    const [rows = [], columns = []] = [part.rowPins, part.columnPins].map((pins) =>
      pins.map((name) => chip.pin(name)),
    );
    const closed = new Set<number>();
    const lines = [...rows, ...columns];
    const linesOf = (key: number): (Pin | undefined)[] => [
      rows[Math.floor(key / columns.length)],
      columns[key % columns.length],
    ];
    // A key conducts either way, which shows when the plug is in backwards, and passes on what another gives it.
    const conduct = (): void => {
      const joins = [...closed].map(linesOf);
      const low = new Set<Pin | undefined>(lines.filter((line) => line.output === 'low'));
      for (const line of low) {
        for (const join of joins) if (join.includes(line)) join.forEach((end) => low.add(end));
      }
      for (const line of lines) line.hold(low.has(line) && line.output !== 'low' ? false : undefined);
    };
    for (const line of lines) line.onChange(() => closed.size > 0 && conduct());
    const contactOf = (key: number): Contact =>
      new Contact(chip, (isClosed) => {
        if (isClosed) closed.add(key);
        else closed.delete(key);
        conduct();
      });
    return { keys: labelsOf(part).map((_, key) => contactOf(key)) };
  },
  circuit,
  current: noCurrent,
  // Its ribbon leaves at the bottom edge.
  cutout: ({ rowPins, columnPins }) => {
    const height = 19 * rowPins.length + 1;
    return onTop(columnPins.length > 1 ? 70 : 24, height, 20, height / 2 - 10);
  },
};
