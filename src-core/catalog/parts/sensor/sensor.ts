import type { z } from 'zod';
import { BOARD_5V, type Circuit, GROUND, one, POWER_LEGS } from '../../../model/circuits/circuit';
import { resistor } from '../../../model/circuits/components';
import { roundHole } from '../../../model/hardware/cutout';
import type { PartKind } from '../../../model/kinds/part-kind';
import { choice, schemaOfPart } from '../../../model/schema/fields';
import { analogFields, analogInput, simulateAnalog } from '../shared/analog-input';
import { maThrough, steadyCurrent } from '../shared/currents';

const schema = schemaOfPart(
  'sensor',
  'Sensor',
  'A light sensor, a thermistor, or any module with an analog output, as a dial.',
  {
    senses: choice('Senses', 'More light or warmth gives a higher value.', {
      light: 'Light',
      warmth: 'Warmth',
      other: 'Something else',
    }).default('light'),
    ...analogFields,
  },
);

type Sensor = z.output<typeof schema>;

/** Where the simulated one stands until something changes. */
const RESTING_VALUE = 400;
const SENSOR_MODULE_MA = 20;

/** Both conduct better with more of what they sense. */
const RESISTIVE_SENSORS = {
  light: { what: 'light sensor', item: 'Light-dependent resistor, 5 mm, such as a GL5528' },
  warmth: { what: 'thermistor', item: 'Thermistor, NTC, 10 kΩ at 25 °C' },
};

/** In the upper half of a divider it reads higher for more. The engine turns a reversed one round. */
function circuit({ pin, senses, reversed }: Sensor): Circuit {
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

export const sensor: PartKind<Sensor> = {
  ...analogInput,
  schema,
  group: 'Dials, sensors',
  sensesWeather: ({ senses }) => senses !== 'other',
  tool: ({ senses }) => (senses === 'light' ? 'a torch (flashlight)' : undefined),
  keyWords: { toTest: (name) => `Bring ${name} into its range, and out again` },
  simulate: (part, chip, { board }) => simulateAnalog(part, chip, board, RESTING_VALUE),
  circuit,
  current: ({ senses }, board) =>
    senses === 'other'
      ? steadyCurrent('A sensor module', SENSOR_MODULE_MA)
      : steadyCurrent('A sensor with its resistor', maThrough(20_000, board)),
  cutout: () => roundHole(5, 10),
};
