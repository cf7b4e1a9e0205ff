import { ON_BOARD_LED_PIN } from '../../design/boards';
import { BOARD_5V, type Circuit, type Component, GROUND, one, type Purchase } from '../circuit';
import { PULL_DOWN, resistor } from '../components';
import { colored, inColor } from './colored';
import type { PartOf } from './table';

/** The bootloader drives the pin of the board's LED, which a closed key would short. */
export const guardFor = (pin: string, ohms = 1000): Component[] =>
  pin === ON_BOARD_LED_PIN ? [resistor(ohms)] : [];

/** To ground, the chip's own pull-up holds an open key high. To the supply, nothing inside can hold it low. */
function contactLegs({ pin, wiredTo }: PartOf<'button' | 'switch' | 'wire'>, end: string): Circuit['legs'] {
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
