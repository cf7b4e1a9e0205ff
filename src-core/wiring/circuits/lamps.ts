import { BOARD_5V, type Circuit, GROUND, one } from '../circuit';
import { RESERVOIR, resistor } from '../components';
import { colored, inColor } from './colored';
import type { PartOf } from './table';

/** 9 mA in a red LED and 6 in a blue one, so that an LED on every pin stays within the chip's 200 mA. */
const through = [resistor(330)];
const LED_MA = 9;

export function led({ pin, wiredTo, color }: PartOf<'led'>): Circuit {
  const isToGround = wiredTo === 'ground';
  const [anode, cathode] = ['long leg (+)', 'short leg (−)'];
  return {
    what: colored(color, 'LED'),
    body: { symbol: 'led', color, isReversed: !isToGround },
    legs: [
      { name: isToGround ? anode : cathode, pin, through },
      { name: isToGround ? cathode : anode, rail: isToGround ? GROUND : BOARD_5V },
    ],
    buy: [one(inColor('LED, 5 mm', color))],
    drawMa: LED_MA,
  };
}

export function rgbLed({ redPin, greenPin, bluePin, wiredTo }: PartOf<'rgbLed'>): Circuit {
  const common = wiredTo === 'ground' ? 'common cathode' : 'common anode';
  return {
    what: `RGB LED, ${common}`,
    legs: [
      { name: 'red leg', pin: redPin, through },
      { name: 'green leg', pin: greenPin, through },
      { name: 'blue leg', pin: bluePin, through },
      { name: 'longest leg', rail: wiredTo === 'ground' ? GROUND : BOARD_5V },
    ],
    buy: [one(`RGB LED, 5 mm, diffused, ${common}`)],
    notes: [
      'On most RGB LEDs, red is alone on one side of the longest leg, with green and then blue on the other.',
    ],
    drawMa: 3 * LED_MA,
  };
}

export const bicolorLed = ({ redPin, greenPin }: PartOf<'bicolorLed'>): Circuit => ({
  what: 'red and green LED',
  legs: [
    { name: 'leg that is + for red', pin: redPin, through },
    { name: 'leg that is + for green', pin: greenPin },
  ],
  buy: [one('Bi-colour LED, 5 mm, red and green, with two legs')],
  notes: ['If a bi-colour LED shows green for red, turn it round.'],
  drawMa: LED_MA,
});

/** At full white. A dark pixel still takes 1 mA. */
const PIXEL_MA = 60;

export const pixels = ({ pin, count, brightnessPercent }: PartOf<'pixels'>): Circuit => ({
  what: count > 1 ? `${count} pixels` : 'pixel',
  legs: [
    { name: 'DIN', pin, through: [resistor(330)] },
    { name: '5V', rail: BOARD_5V, branch: { component: RESERVOIR, rail: GROUND } },
    { name: 'GND', rail: GROUND },
  ],
  buy: [one(`WS2812B strip or ring, 5 V, ${count} long`)],
  notes: [
    'The arrows on a strip of pixels point away from the board. Put its resistor and capacitor close to the first pixel.',
  ],
  drawMa: count * (1 + (PIXEL_MA * brightnessPercent) / 100),
  isModule: true,
});
