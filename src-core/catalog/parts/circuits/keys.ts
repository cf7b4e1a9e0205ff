import {
  BOARD_5V,
  type Circuit,
  type Component,
  GROUND,
  type Leg,
  one,
  type Purchase,
} from '../../../model/circuits/circuit';
import { colored, inColor } from '../../../model/circuits/colored';
import { PULL_DOWN, resistor } from '../../../model/circuits/components';
import { LEAD_PULL_UP_OHMS } from '../resistor-lead/resistor-lead';
import type { PartOf } from './table';

/** The bootloader drives the pin of the board's LED, which a closed key would short. */
export const guardFor = (pin: string, ohms = 1000): Component[] => (pin === 'D13' ? [resistor(ohms)] : []);

/** To ground, the chip's own pull-up holds an open key high. To the supply, nothing inside can hold it low. */
export function contactLegs(
  { pin, wiredTo }: PartOf<'button' | 'switch' | 'wire' | 'reed'>,
  end: string,
): [toPin: Leg, toRail: Leg] {
  const isToSupply = wiredTo === 'supply';
  const branch = isToSupply ? { component: PULL_DOWN, rail: GROUND } : undefined;
  return [
    { name: `${end} 1`, pin, through: guardFor(pin), branch },
    { name: `${end} 2`, rail: isToSupply ? BOARD_5V : GROUND },
  ];
}

const plugInLead = (color: string): Purchase[] => [
  one(inColor('Lead with a 4 mm plug at each end', color)),
  { item: 'Panel socket, 4 mm, insulated', count: 2 },
];

export const button = (part: PartOf<'button'>): Circuit => ({
  what: colored(part.color, 'button'),
  body: { symbol: 'button', color: part.color },
  legs: contactLegs(part, 'leg'),
  buy: [one(inColor('Push button, 16 mm, momentary, normally open', part.color))],
  notes: ['A button goes either way round. On one with four legs, use two that are diagonally opposite.'],
});

export const toggle = (part: PartOf<'switch'>): Circuit => ({
  what: 'switch',
  body: { symbol: 'switch' },
  legs: contactLegs(part, 'leg'),
  buy: [one('Toggle switch, 6 mm bush')],
  notes: ['On a switch with three legs, use the middle one and either of the others.'],
});

export const wire = (part: PartOf<'wire'>): Circuit => ({
  what: colored(part.color, 'plug-in lead'),
  body: { symbol: 'lead', color: part.color },
  legs: contactLegs(part, 'socket'),
  buy: plugInLead(part.color),
  notes: ['Inside the box, use one colour of wire for all sockets, so that it gives nothing away.'],
});

export const jumper = ({ pin, otherPin, color }: PartOf<'jumper'>): Circuit => ({
  what: colored(color, 'plug-in lead'),
  legs: [
    { name: 'socket 1', pin, through: guardFor(pin) },
    { name: 'socket 2', pin: otherPin, through: guardFor(otherPin) },
  ],
  buy: plugInLead(color),
});

/** The far socket is at ground, so nothing that a finder plugs in can short the supply. */
export function resistorLead({ pin, ohms, color }: PartOf<'resistorLead'>): Circuit {
  const hidden = resistor(ohms);
  return {
    what: `${colored(color, 'lead')} of ${hidden.value}`,
    body: { symbol: 'resistor' },
    legs: [
      { name: 'socket 1', pin, branch: { component: resistor(LEAD_PULL_UP_OHMS), rail: BOARD_5V } },
      { name: 'socket 2', rail: GROUND },
    ],
    buy: [...plugInLead(color), one(hidden.buy)],
    notes: [
      'Cut each resistor lead near a plug, solder its resistor into the gap, and hide that under heat-shrink tube. Use resistors of 5% or better, for the pull-ups too.',
    ],
    drawMa: 1,
  };
}

export const reed = (part: PartOf<'reed'>): Circuit => ({
  what: 'reed switch',
  body: { symbol: 'switch' },
  legs: contactLegs(part, 'leg'),
  buy: [one('Reed switch, normally open, in a plastic case'), one('Neodymium magnet, about 10 mm')],
  notes: [
    'Glue a reed switch inside a wall that is not steel, away from any lock or speaker, and try the magnet from outside first.',
  ],
});

export function keypad({ rowPins, columnPins }: PartOf<'keypad'>): Circuit {
  const lines = (word: string, pins: string[]): Leg[] =>
    pins.map((pin, index) => ({ name: `${word} ${index + 1}`, pin, through: guardFor(pin) }));
  return {
    what: 'keypad',
    legs: [...lines('row', rowPins), ...lines('column', columnPins)],
    buy: [one(`Matrix keypad, membrane, ${rowPins.length} by ${columnPins.length} (rows by columns)`)],
    notes: [
      'Seen from the front, the ribbon of most membrane keypads has the rows from the top and then the columns from the left. Keypads with hard keys differ: find their pairs with a meter.',
    ],
  };
}

/** A hard knock makes tens of volts. The resistor in line keeps that within what the pin's own diodes bear. */
export const piezo = ({ pin }: PartOf<'piezo'>): Circuit => ({
  what: 'piezo disc',
  body: { symbol: 'sounder' },
  legs: [
    {
      name: 'red wire',
      pin,
      through: [resistor(10_000)],
      branch: { component: resistor(1_000_000), rail: GROUND },
    },
    { name: 'black wire', rail: GROUND },
  ],
  buy: [one('Piezo disc, 27 mm, with wires')],
  notes: ['Glue a piezo disc flat under the lid by its brass side, away from any servo or speaker.'],
});
