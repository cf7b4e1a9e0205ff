import type { Circuit } from '../../../model/circuits/circuit';
import { resistor } from '../../../model/circuits/components';
import { guardFor } from './keys';
import type { PartOf } from './table';

/** A board on USB drives these leads high, and would otherwise feed its dark neighbours through their pins. */
const through = [resistor(1000)];

export const ring = (part: PartOf<'ring'>): Circuit => ({
  what: `leads between the ${part.boards} boards`,
  legs: [],
  leads: [
    { pin: part.toNextPin, through, to: { pin: part.fromPreviousPin, boardsOn: 1 } },
    { pin: part.fromNextPin, to: { pin: part.toPreviousPin, boardsOn: 1, isListedThere: true } },
    { pin: part.toPreviousPin, through, to: { pin: part.fromNextPin, boardsOn: -1 } },
    { pin: part.fromPreviousPin, to: { pin: part.toNextPin, boardsOn: -1, isListedThere: true } },
    // Small, as one board must pull down the pull-ups of all the others through it.
    { pin: part.solvedPin, through: guardFor(part.solvedPin, 270), to: { pin: part.solvedPin, boardsOn: 1 } },
  ],
  buy: [],
  notes: [
    `Build all ${part.boards} boards alike, and number them. Board 1 comes next after board ${part.boards}. They share one battery, so join their GND and BAT rails, but never their 5V pins.`,
  ],
});
