import { BATTERY, CELLS, type Circuit, GROUND, one, type Purchase } from '../../../model/circuits/circuit';
import { PULL_DOWN, resistor, SMOOTHER } from '../../../model/circuits/components';
import type { PartOf } from './table';

/** The capacitor fills the chip's sampler, which resistors this large are too slow to do. */
export const batteryMeter = ({ pin }: PartOf<'battery'>): Circuit => ({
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

const BUTTON_RAIL = 'ON';

/** With the current that their maker gives for each. */
const POLOLU_SWITCHES = [
  { amps: 4, model: 'Mini Pushbutton Power Switch, SV' },
  { amps: 8, model: 'Big Pushbutton Power Switch, MP' },
  { amps: 16, model: 'Big Pushbutton Power Switch, HP' },
];

export function latchToBuy({ heldBy }: PartOf<'powerLatch'>, amps: number): Purchase {
  const pololu = heldBy === 'low' && POLOLU_SWITCHES.find((each) => each.amps >= amps);
  if (pololu) return one(`Pololu ${pololu.model}`);
  const control =
    heldBy === 'low' ? 'goes off when its off input is high' : 'stays on while its hold input is high';
  return one(
    `Power latch module, 16 V and ${amps} A or more, that switches the + lead, starts from a button to ground and ${control}`,
  );
}

/** The button goes to ground, so that it can only switch on. The pull-down holds the input while the pin floats. */
export function powerLatch({ pin, heldBy }: PartOf<'powerLatch'>): Circuit[] {
  const isPololu = heldBy === 'low';
  const latch: Circuit = {
    what: 'power latch',
    legs: [
      {
        name: isPololu ? 'OFF' : 'hold',
        pin,
        through: [resistor(1000)],
        branch: { component: PULL_DOWN, rail: GROUND },
      },
      { name: 'VIN', rail: CELLS, isInput: true },
      { name: 'VOUT', rail: BATTERY },
      { name: isPololu ? 'A' : 'button', rail: BUTTON_RAIL },
      { name: 'GND', rail: GROUND },
    ],
    // The battery's circuit buys it, since its size follows from all that the box takes.
    buy: [],
    notes: [
      'The power latch takes the place of a power switch: its button turns the box on, and the box turns itself off. Nothing but the latch goes to CELL. It cannot cut USB power. Check its legs against its maker’s drawing.',
    ],
  };
  const button: Circuit = {
    what: 'its power button',
    body: { symbol: 'button' },
    legs: [
      { name: 'button leg 1', rail: BUTTON_RAIL, isInput: true },
      { name: 'button leg 2', rail: GROUND },
    ],
    buy: [one('Push button, 16 mm, momentary, normally open')],
  };
  return [latch, button];
}
