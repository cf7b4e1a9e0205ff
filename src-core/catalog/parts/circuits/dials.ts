import { BOARD_5V, type Circuit, GROUND, one } from '../../../model/circuits/circuit';
import { resistor } from '../../../model/circuits/components';
import { POWER_LEGS } from '../../../model/circuits/power-legs';
import { guardFor } from './keys';
import type { PartOf } from './table';

export const potentiometer = ({ pin, reversed }: PartOf<'potentiometer'>): Circuit => ({
  what: 'knob',
  legs: [
    { name: 'middle leg', pin },
    { name: 'right leg', rail: reversed ? GROUND : BOARD_5V },
    { name: 'left leg', rail: reversed ? BOARD_5V : GROUND },
  ],
  buy: [one('Potentiometer, 10 kΩ, linear, with a knob')],
  notes: ['A knob’s legs are named with its shaft toward you and its legs down.'],
  drawMa: 1,
});

export const encoder = ({ aPin, bPin }: PartOf<'encoder'>): Circuit => ({
  what: 'rotary encoder',
  legs: [
    { name: 'CLK', pin: aPin, through: guardFor(aPin) },
    { name: 'DT', pin: bPin, through: guardFor(bPin) },
    { name: '+', rail: BOARD_5V },
    { name: 'GND', rail: GROUND },
  ],
  buy: [one('Rotary encoder module, such as a KY-040, and a knob')],
  notes: [
    'If an encoder counts backwards, swap CLK and DT. Its SW leg can stand in for a button to ground: wire it to that button’s pin.',
  ],
  drawMa: 1,
});

export const SENSOR_MODULE_MA = 20;

/** Both conduct better with more of what they sense. */
const RESISTIVE_SENSORS = {
  light: { what: 'light sensor', item: 'Light-dependent resistor, 5 mm, such as a GL5528' },
  warmth: { what: 'thermistor', item: 'Thermistor, NTC, 10 kΩ at 25 °C' },
};

/** In the upper half of a divider it reads higher for more. The engine turns a reversed one round. */
export function sensor({ pin, senses, reversed }: PartOf<'sensor'>): Circuit {
  if (senses === 'other') {
    return {
      what: 'sensor module',
      legs: [{ name: 'analog out', pin }, ...POWER_LEGS],
      buy: [one('Sensor module for 5 V, with an analog output of 0 to 5 V')],
      drawMa: SENSOR_MODULE_MA,
    };
  }
  const { what, item } = RESISTIVE_SENSORS[senses];
  return {
    what,
    body: { symbol: 'resistor' },
    legs: [
      { name: 'leg 1', pin, branch: { component: resistor(10_000), rail: reversed ? BOARD_5V : GROUND } },
      { name: 'leg 2', rail: reversed ? GROUND : BOARD_5V },
    ],
    buy: [one(item)],
    notes: [`A ${what} goes either way round.`],
    drawMa: 1,
  };
}
