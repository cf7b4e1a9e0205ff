import { z } from 'zod';
import type { Path } from '../../../base/path';
import {
  DIODE_VOLTS,
  MOST_VOLTS,
  type PowerSupply,
  type Surroundings,
} from '../../../model/box/surroundings';
import { BATTERY, type Circuit, GROUND } from '../../../model/circuits/circuit';
import { resistor, SMOOTHER } from '../../../model/circuits/components';
import type { PartKind } from '../../../model/kinds/part-kind';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { described, presented, schemaOfPart } from '../../../model/schema/fields';
import { type Problem, setTo, warning } from '../../../model/schema/problem';
import { Dial } from '../../../model/signals/dial';
import { pin } from '../../boards/pin-field';
import { steadyCurrent } from '../shared/currents';

/** The two resistors bring a third of the battery to the pin, which reads up to 5 V. */
export const MOST_TENTHS = 10 * MOST_VOLTS;
/** The chip's own reference is good to a tenth, so it proves a sag only of a supply under this. */
const SURE_SAG_VOLTS = 4.55;

const schema = schemaOfPart(
  'battery',
  'Battery meter',
  `Measures a battery of up to ${MOST_VOLTS} V, for the low-battery cue and {battery}.`,
  {
    pin: pin('Pin', 'An analog pin, with 200 kΩ to the battery and 100 kΩ to ground.'),
    lowVolts: presented(
      described(
        z.number().min(3).max(14).multipleOf(0.1),
        'Low under',
        'The low-battery cue then plays. Leave it empty to follow the battery that you chose.',
        { unit: 'V', suggested: 7 },
      ).optional(),
      { whenEmpty: 'Auto' },
    ),
  },
);

type BatteryMeter = z.output<typeof schema>;

export const lowVoltsOf = ({ lowVolts }: BatteryMeter, box: Surroundings): number =>
  lowVolts ?? box.supply().lowVolts;

/** A voltage of the owner's own must lie between that of a good battery and that of one too flat for the box. */
function checkSupply(
  meter: BatteryMeter,
  partPath: Path,
  { name, volts, leastVolts, lowVolts }: PowerSupply,
): Problem[] {
  if (meter.lowVolts === undefined) return [];
  const atBattery = Number((meter.lowVolts + DIODE_VOLTS).toFixed(1));
  const cause =
    atBattery >= volts.nominal
      ? `The box would call ${name} low with most of the charge left.`
      : atBattery <= Math.max(leastVolts, volts.end) &&
        `The box would give no warning: on ${name} it stops working before the meter reads under ${meter.lowVolts} V.`;
  if (!cause) return [];
  const path = [...partPath, 'lowVolts'];
  const message = `${cause} Leave this empty, and it follows the battery: ${lowVolts} V.`;
  return [warning(path, message, setTo('Follow the battery', path, undefined))];
}

/** The capacitor fills the chip's sampler, which resistors this large are too slow to do. */
const circuit = ({ pin }: BatteryMeter): Circuit => ({
  what: 'battery meter',
  legs: [],
  leads: [
    { pin, through: [resistor(200_000)], to: { rail: BATTERY } },
    { pin, through: [resistor(100_000)], to: { rail: GROUND } },
    { pin, through: [SMOOTHER], to: { rail: GROUND } },
  ],
  buy: [],
  notes: [
    'Do not swap the battery meter’s two resistors: its pin must get a third of the battery. It measures after the diode, so it reads about 0.3 V low, and on USB alone it finds the battery flat.',
  ],
});

export const battery: PartKind<BatteryMeter> = {
  schema,
  group: 'Other',
  most: 1,
  ends: () => [],
  record: record('Battery', 'Measures the battery.', {
    pin: fields.pin('the analog pin that gets a third of it'),
    lowTenths: {
      ...fields.number(1, 'it is low under so many tenths of a volt', 'tunable'),
      from: 'lowVolts',
      derive: (part, _name, box) => lowVoltsOf(part as BatteryMeter, box),
    },
    steadyTenths: {
      ...fields.number(1, "under a reading of so many, the board's 5 V may have sagged"),
      derive: (_part, _name, box) =>
        Math.ceil(10 * box.board.volts * (1 + box.supply().dropVolts / SURE_SAG_VOLTS)),
    },
  }),
  filledIn: (part, box) => ({ ...part, lowVolts: lowVoltsOf(part, box) }),
  analogPins: ['pin'],
  measuresBattery: true,
  checkSupply,
  /** The chip measures against its own supply, which falls with a battery that is too flat for the regulator. */
  simulate(part, chip, box) {
    const { volts, dropVolts } = box.supply();
    const boardVolts = box.board.volts;
    let supplyVolts = boardVolts;
    const setTenths = (tenths: number): number => {
      const fedVolts = Math.min(boardVolts, tenths / 10 - dropVolts);
      const before = supplyVolts;
      // A chip that would stop is fed as USB would feed it.
      supplyVolts = fedVolts < box.board.processor.stopsUnderVolts ? boardVolts : fedVolts;
      if (supplyVolts !== before) chip.setSupplyVolts(supplyVolts);
      chip.setVolts(part.pin, ((tenths / MOST_TENTHS) * boardVolts * boardVolts) / supplyVolts);
      return 0;
    };
    const goodVolts = Math.max(volts.fresh - DIODE_VOLTS, lowVoltsOf(part, box) + 0.5);
    return { dials: [new Dial(Math.min(MOST_TENTHS, Math.round(10 * goodVolts)), MOST_TENTHS, setTenths)] };
  },
  circuit,
  current: () => steadyCurrent('The battery meter', 12 / 300),
};
