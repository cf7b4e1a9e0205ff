import { BOARD_5V, type Circuit, GROUND, type Leg, one } from '../circuit';
import type { PartOf } from './table';

const POWER_LEGS: Leg[] = [
  { name: 'VCC', rail: BOARD_5V },
  { name: 'GND', rail: GROUND },
];

/** With everything lit, at full brightness. */
const TM1638_MA = 150;
const MATRIX_SQUARE_MA = 320;

export const tm1638 = (part: PartOf<'tm1638'>): Circuit => ({
  what: 'LED&KEY module',
  legs: [
    { name: 'STB', pin: part.strobePin },
    { name: 'CLK', pin: part.clockPin },
    { name: 'DIO', pin: part.dataPin },
    ...POWER_LEGS,
  ],
  buy: [one('LED&KEY module (TM1638), with 8 keys and 8 red LEDs')],
  drawMa: (TM1638_MA * part.brightnessPercent) / 100,
  isModule: true,
});

export const max7219 = (part: PartOf<'max7219'>): Circuit => ({
  what: part.modules > 1 ? `LED matrix of ${part.modules} squares` : 'LED matrix',
  legs: [
    { name: 'DIN', pin: part.dataPin },
    { name: 'CS', pin: part.loadPin },
    { name: 'CLK', pin: part.clockPin },
    ...POWER_LEGS,
  ],
  buy: [{ item: 'LED matrix module (MAX7219), 8 by 8', count: part.modules }],
  notes:
    part.modules > 1
      ? [
          'The board goes to the square at the right of a matrix, seen from the front. Join the DOUT of each square to the DIN of the one on its left, and carry VCC, GND, CS and CLK straight across.',
        ]
      : [],
  drawMa: (MATRIX_SQUARE_MA * part.modules * part.brightnessPercent) / 100,
  isModule: true,
});
