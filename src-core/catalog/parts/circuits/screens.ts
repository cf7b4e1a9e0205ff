import { BOARD_5V, type Circuit, GROUND, type Leg, one } from '../../../model/circuits/circuit';
import { resistor } from '../../../model/circuits/components';
import { POWER_LEGS } from '../../../model/circuits/power-legs';
import type { PartOf } from './table';

/** With everything lit, at full brightness. */
export const TM1638_MA = 150;
export const MATRIX_SQUARE_MA = 320;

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

export const TM1637_MA = 80;
export const OLED_MA = 25;
export const LCD_MA = { '16x2': 30, '20x4': 60 };
export const PARALLEL_LCD_MA = 12;

/** The board only ever pulls it low. */
const openDrain = (name: string, pin: string): Leg => ({ name, pin, isCurrentLimited: true });

export const tm1637 = (part: PartOf<'tm1637'>): Circuit => ({
  what: 'four digits',
  legs: [openDrain('CLK', part.clockPin), openDrain('DIO', part.dataPin), ...POWER_LEGS],
  buy: [one('Four-digit display module (TM1637), 0.36 inch')],
  drawMa: (TM1637_MA * part.brightnessPercent) / 100,
  isModule: true,
});

/** These modules carry the pull-up resistors of the bus. */
const i2cLegs = ({ dataPin, clockPin }: PartOf<'lcd' | 'oled'>): Leg[] => [
  openDrain('SDA', dataPin),
  openDrain('SCL', clockPin),
  ...POWER_LEGS,
];

export const oled = (part: PartOf<'oled'>): Circuit => ({
  what: 'OLED',
  legs: i2cLegs(part),
  buy: [one(`OLED module (${part.chip.toUpperCase()}), 128 by 64, I2C with four legs, that takes 5 V`)],
  notes: ['OLED modules differ in the order of VCC and GND, and do not survive a swap. Go by the print.'],
  drawMa: OLED_MA,
  isModule: true,
});

const lcdItem = ({ size }: PartOf<'lcd' | 'parallelLcd'>): string =>
  `Character LCD (HD44780), 5 V, ${size.replace('x', ' by ')}`;

export const lcd = (part: PartOf<'lcd'>): Circuit => ({
  what: 'LCD with I2C',
  legs: i2cLegs(part),
  buy: [one(`${lcdItem(part)}, with an I2C backpack (PCF8574)`)],
  notes: ['If the LCD is blank or shows blocks, turn the contrast screw on its backpack.'],
  drawMa: LCD_MA[part.size],
  isModule: true,
});

const CONTRAST_RAIL = 'VO';

/** It stays on the board's 5 V: on a dark converter, six driven pins would feed it. */
export const parallelLcd = (part: PartOf<'parallelLcd'>): Circuit[] => [
  {
    what: 'LCD',
    legs: [
      { name: 'RS (4)', pin: part.rsPin },
      { name: 'E (6)', pin: part.enablePin },
      { name: 'D4 (11)', pin: part.d4Pin },
      { name: 'D5 (12)', pin: part.d5Pin },
      { name: 'D6 (13)', pin: part.d6Pin },
      { name: 'D7 (14)', pin: part.d7Pin },
      { name: 'VSS (1)', rail: GROUND },
      { name: 'VDD (2)', rail: BOARD_5V },
      { name: 'VO (3)', rail: CONTRAST_RAIL },
      { name: 'RW (5)', rail: GROUND },
      { name: 'A (15)', rail: BOARD_5V, through: [resistor(220)] },
      { name: 'K (16)', rail: GROUND },
    ],
    buy: [one(lcdItem(part))],
    notes: ['The LCD’s legs 7 to 10 stay free. If it is blank or shows blocks, turn its contrast trimmer.'],
    drawMa: PARALLEL_LCD_MA,
  },
  {
    what: 'its contrast trimmer',
    legs: [
      { name: 'trimmer wiper', rail: CONTRAST_RAIL, isInput: true },
      { name: 'trimmer end 1', rail: BOARD_5V },
      { name: 'trimmer end 2', rail: GROUND },
    ],
    buy: [one('Trimmer potentiometer, 10 kΩ')],
  },
];
