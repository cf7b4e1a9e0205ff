import { z } from 'zod';
import type { PartKind } from '../../../model/kinds/part-kind';
import { pin } from '../../boards/pin-field';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { described, whole } from '../../../model/schema/fields';
import { error } from '../../../model/schema/problem';

export const ringSchema = described(
  z.strictObject({
    type: z.literal('ring'),
    boards: whole(
      'Boards',
      'How many boards there are. Each gets this design, with its own number.',
      3,
      12,
    ).default(7),
    number: whole('Number', 'Set for each board as it is uploaded.', 1, 12, { hidden: true }).default(1),
    toNextPin: pin('To the next', 'Goes to the next board\'s "From the previous".'),
    fromPreviousPin: pin('From the previous', 'A low pulse here flips this board.'),
    toPreviousPin: pin('To the previous', 'Goes to the previous board\'s "From the next".'),
    fromNextPin: pin('From the next', 'A low pulse here flips this board.'),
    solvedPin: pin(
      'Shared lead',
      'Joins this pin of every board, so that all know of a win. Join their grounds too.',
    ),
  }),
  'Ring of boards',
  'The leads that join several boards into one game of lights-out.',
);

export type Ring = z.output<typeof ringSchema>;

export const ring: PartKind<Ring> = {
  ends: () => [],
  record: record('Ring', 'The leads to the other boards of a ring.', {
    number: fields.number(1, "this board's place in the ring, from 1: change it for each board"),
    toNextPin: fields.pin("goes to the next board's fromPreviousPin"),
    fromPreviousPin: fields.pin('a low pulse here flips this board'),
    toPreviousPin: fields.pin("goes to the previous board's fromNextPin"),
    fromNextPin: fields.pin('a low pulse here flips this board'),
    solvedPin: fields.pin('joins all boards, and is low while any of them is wrong'),
  }),
  most: 1,
  inputPins: ['fromPreviousPin', 'fromNextPin', 'solvedPin'],
  check: ({ number, boards }, path) =>
    number > boards
      ? [error([...path, 'boards'], `This is board ${number}, so the ring needs that many at least.`)]
      : [],
  // The leads lie between chips, so it is the rig that models them.
  simulate: () => ({}),
};
