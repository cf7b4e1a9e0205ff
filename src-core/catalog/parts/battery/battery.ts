/** Parts that look after the battery. */
import { z } from 'zod';
import type { Design } from '../../../design/schema/design';
import { DIODE_VOLTS } from '../../../design/supply/regulators';
import { MOST_VOLTS, sourceOf } from '../../../design/supply/source';
import type { PartKind } from '../../../model/kinds/part-kind';
import { pin } from '../../boards/pin-field';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { choice, described, presented } from '../../../model/schema/fields';
import { Dial } from '../../../model/signals/dial';
import { boardOf } from '../../boards/list';

/** The two resistors bring a third of the battery to the pin, which reads up to 5 V. */
export const MOST_TENTHS = 10 * MOST_VOLTS;
/** The chip's own reference is good to a tenth, so it proves a sag only of a supply under this. */
const SURE_SAG_VOLTS = 4.55;
/** On less, a chip at 16 MHz stops. The bench then feeds it as USB would. */
const LEAST_RUNNING_VOLTS = 3.8;
/** How long finders are told to hold a power latch's button. */
const POWER_BUTTON_MS = 3000;

export const batterySchema = described(
  z.strictObject({
    type: z.literal('battery'),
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
  }),
  'Battery meter',
  `Measures a battery of up to ${MOST_VOLTS} V, for the low-battery cue and {battery}.`,
);

type BatteryMeter = z.output<typeof batterySchema>;

export const lowVoltsOf = ({ lowVolts }: BatteryMeter, design: Design): number =>
  lowVolts ?? sourceOf(design).lowVolts;

/** With the voltage that its meter goes by written out, since that is all that a box knows of its battery. */
export function withLowVolts(design: Design): Design {
  const parts = Object.entries(design.parts).map(([name, part]): [string, typeof part] => [
    name,
    part.type === 'battery' ? { ...part, lowVolts: lowVoltsOf(part, design) } : part,
  ]);
  return { ...design, parts: Object.fromEntries(parts) };
}

export const battery: PartKind<BatteryMeter> = {
  ends: () => [],
  record: record('Battery', 'Measures the battery.', {
    pin: fields.pin('the analog pin that gets a third of it'),
    lowTenths: {
      ...fields.number(1, 'it is low under so many tenths of a volt', 'tunable'),
      from: 'lowVolts',
      derive: (part, _name, design) => lowVoltsOf(part as BatteryMeter, design as Design),
    },
    steadyTenths: {
      ...fields.number(1, "under a reading of so many, the board's 5 V may have sagged"),
      derive: (_part, _name, design) =>
        Math.ceil(
          10 * boardOf(design as Design).volts * (1 + sourceOf(design as Design).dropVolts / SURE_SAG_VOLTS),
        ),
    },
  }),
  most: 1,
  analogPins: ['pin'],
  /** The chip measures against its own supply, which falls with a battery that is too flat for the regulator. */
  simulate(part, chip, design) {
    const { volts, dropVolts } = sourceOf(design);
    const boardVolts = boardOf(design).volts;
    let supplyVolts = boardVolts;
    const setTenths = (tenths: number): number => {
      const fedVolts = Math.min(boardVolts, tenths / 10 - dropVolts);
      const before = supplyVolts;
      supplyVolts = fedVolts < LEAST_RUNNING_VOLTS ? boardVolts : fedVolts;
      if (supplyVolts !== before) chip.setSupplyVolts(supplyVolts);
      chip.setVolts(part.pin, ((tenths / MOST_TENTHS) * boardVolts * boardVolts) / supplyVolts);
      return 0;
    };
    const goodVolts = Math.max(volts.fresh - DIODE_VOLTS, lowVoltsOf(part, design) + 0.5);
    return { dials: [new Dial(Math.min(MOST_TENTHS, Math.round(10 * goodVolts)), MOST_TENTHS, setTenths)] };
  },
};

export const powerLatchSchema = described(
  z.strictObject({
    type: z.literal('powerLatch'),
    pin: pin('Pin', "For the latch's hold or off input."),
    heldBy: choice('Power stays on while it is', 'A Pololu switch goes off when its OFF pin is high.', {
      high: 'High',
      low: 'Low',
    }).default('low'),
  }),
  'Power latch',
  'A switch module that a button turns on. The box turns it off in place of sleeping.',
);

export const powerLatch: PartKind<z.output<typeof powerLatchSchema>> = {
  ends: () => [],
  record: record('PowerLatch', 'Lets the box turn its own power off.', {
    pin: fields.pin('the pin that holds it on'),
    heldBy: fields.choice('HeldBy', ['high', 'low'], 'the level that does'),
  }),
  most: 1,
  /** Its input has a pull-down, and a Pololu switch takes even the 1 V of the chip's pull-up for high. */
  simulate(part, chip) {
    const pin = chip.pin(part.pin);
    if (part.heldBy === 'low') return { isOn: () => pin.output !== 'high' && pin.output !== 'pullUp' };
    let pressedAtMs = chip.ms;
    const isButtonHeld = (): boolean => pin.output === 'floating' && chip.ms - pressedAtMs < POWER_BUTTON_MS;
    return { isOn: () => pin.output === 'high' || isButtonHeld(), onRestart: () => (pressedAtMs = chip.ms) };
  },
  mirror: () => ({ isOn: true }),
};
