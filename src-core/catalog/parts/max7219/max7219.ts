import { windowOf } from '../../../model/hardware/cutout';
import type { PartKind } from '../../../model/kinds/part-kind';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { error } from '../../../model/schema/problem';
import { DOT_FONT } from '../../../model/text/dot-font';
import { brightnessField, numberedEnds } from '../shared/fields';
import { circuit, current } from './circuit';
import { MATRIX_SIDE, simulateMax7219 } from './model';
import { type Matrix, schema } from './schema';

const TURNS = ['no', 'right', 'upsideDown', 'left'] as const;

const spotRecord = record('Spot', 'A place on a matrix that acts as a lamp.', {
  column: fields.number(1, 'of its top left dot, from 1'),
  row: fields.number(1, 'from 1 at the top'),
});

export const max7219: PartKind<Matrix> = {
  schema,
  group: 'Screens',
  ends: (part) => [...numberedEnds('lamp', 'spot', part.spots.length), { role: 'screen' }],
  record: record('Max7219', 'An LED matrix.', {
    screen: fields.ownRole('screen'),
    dataPin: fields.pin('DIN'),
    clockPin: fields.pin('CLK'),
    loadPin: fields.pin('CS'),
    modules: fields.number(1, 'squares of 8 by 8, up to four'),
    brightnessPercent: brightnessField,
    firstLamp: {
      ...fields.role('lamp', 'the name of its first spot'),
      derive: (part, name) => ((part as Matrix).spots.length > 0 ? `${name}.spot1` : undefined),
    },
    spots: fields.list(spotRecord, 'the places that act as lamps'),
    turned: fields.choice('Turned', [...TURNS], 'how each square is turned'),
    isMirrored: { ...fields.flag('whether each square is mirrored'), from: 'mirrored' },
  }),
  font: DOT_FONT,
  // A character is five dots wide, with one between two.
  textGrid: ({ modules }) => [Math.floor((MATRIX_SIDE * modules + 1) / 6), 1],
  textCoversLamps: true,
  looksLike: 'matrix',
  check: ({ spots, modules }, path) =>
    spots.flatMap(({ column, row }, index) => {
      const place = [...path, 'spots', index, 'column'];
      const last = MATRIX_SIDE * modules - 1;
      if (column > last)
        return error(place, `This spot lies off the matrix. Its last column for one is ${last}.`);
      const overlaps = spots
        .slice(0, index)
        .some((o) => Math.abs(o.column - column) < 2 && Math.abs(o.row - row) < 2);
      return overlaps
        ? error(place, 'This spot covers part of another. Each takes 2 by 2 dots: move it.')
        : [];
    }),
  simulate: (part, chip) =>
    simulateMax7219(
      {
        data: chip.pin(part.dataPin),
        clock: chip.pin(part.clockPin),
        load: chip.pin(part.loadPin),
      },
      { ...part, quarterTurns: TURNS.indexOf(part.turned) },
    ),
  mirror(part, { view, text, isPlaying }) {
    const written = [...(text ?? '').replaceAll('\n', ' ')].flatMap((character) => [
      ...(DOT_FONT.get(character) ?? []),
      0,
    ]);
    const spots = text === undefined ? part.spots : [];
    const columns = Array.from({ length: MATRIX_SIDE * part.modules }, (_, x) =>
      spots.reduce((dots, { column, row }, index) => {
        const shape = view.lamps[index]?.level ? [3, 3] : [Number(isPlaying)];
        return dots | ((shape[x + 1 - column] ?? 0) << (row - 1));
      }, written[x] ?? 0),
    );
    return { screen: { level: part.brightnessPercent / 100, columns } };
  },
  circuit,
  current,
  cutout: ({ modules }) => windowOf(32 * modules, 32),
};
