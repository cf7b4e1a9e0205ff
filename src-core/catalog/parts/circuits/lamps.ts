import { BOARD_5V, type Circuit, GROUND, one } from '../../../model/circuits/circuit';
import { colored, inColor } from '../../../model/circuits/colored';
import { inLine, RESERVOIR, resistor } from '../../../model/circuits/components';
import { fullMa } from '../shared/pin-loads';
import type { PartOf } from './table';

export function led(part: PartOf<'led'>): Circuit {
  const { pin, wiredTo, color } = part;
  const isToGround = wiredTo === 'ground';
  const [anode, cathode] = ['long leg (+)', 'short leg (−)'];
  return {
    what: colored(color, 'LED'),
    body: { symbol: 'led', color, isReversed: !isToGround },
    legs: [
      { name: isToGround ? anode : cathode, pin, through: inLine(part.resistorOhms) },
      { name: isToGround ? cathode : anode, rail: isToGround ? GROUND : BOARD_5V },
    ],
    buy: [one(inColor('LED, 5 mm', color))],
    drawMa: fullMa(part),
  };
}

export function rgbLed(part: PartOf<'rgbLed'>): Circuit {
  const { redPin, greenPin, bluePin, wiredTo } = part;
  const through = inLine(part.resistorOhms);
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
    drawMa: fullMa(part),
  };
}

export const bicolorLed = (part: PartOf<'bicolorLed'>): Circuit => ({
  what: 'red and green LED',
  legs: [
    { name: 'leg that is + for red', pin: part.redPin, through: inLine(part.resistorOhms) },
    { name: 'leg that is + for green', pin: part.greenPin },
  ],
  buy: [one('Bi-colour LED, 5 mm, red and green, with two legs')],
  notes: ['If a bi-colour LED shows green for red, turn it round.'],
  drawMa: fullMa(part),
});

/** At full white. */
export const PIXEL_MA = 60;
export const DARK_PIXEL_MA = 1;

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
  drawMa: count * (DARK_PIXEL_MA + (PIXEL_MA * brightnessPercent) / 100),
  isModule: true,
});
