/** How a board itself is fed: from the battery, and a Pro Mini also from its serial adapter. */
import type { Design } from '../../design/schema/design';
import { BOARD_REGULATORS, type PreRegulator } from '../../design/supply/regulators';
import { sourceOf } from '../../design/supply/source';
import { BATTERY, BOARD_5V, GROUND, type NamedCircuit, one, REGULATED } from '../../model/circuits/circuit';
import { reversed, SMALL_DIODE, STEADIER } from '../../model/circuits/components';

export interface BoardLoad {
  /** Whether anything else hangs on the battery's rail. */
  sharesBattery: boolean;
  feedsParts: boolean;
  runsHot: boolean;
}

export function boardCircuits(
  design: Design,
  { sharesBattery, feedsParts, runsHot }: BoardLoad,
): NamedCircuit[] {
  const { inputPin, outputPin } = BOARD_REGULATORS[design.board];
  const { preRegulator, volts } = sourceOf(design);
  const board: NamedCircuit = {
    name: 'Board',
    what: 'its power pins',
    legs: [],
    leads: [
      {
        pin: inputPin,
        // On USB, 5 V leaks backwards out of the board's regulator, and must feed nothing there.
        through: sharesBattery || preRegulator ? [reversed(SMALL_DIODE)] : [],
        to: { rail: preRegulator ? REGULATED : BATTERY },
      },
      ...(feedsParts ? [{ pin: outputPin, to: { rail: BOARD_5V } }] : []),
      { pin: 'GND', to: { rail: GROUND } },
    ],
    buy: [],
    notes: runsHot
      ? [
          'With everything on for long, this board’s regulator will run hot. Leave air around it, and if the box has lamps, light fewer at once or dim them.',
        ]
      : [],
  };
  return preRegulator ? [board, preRegulatorCircuit(preRegulator, volts.fresh, inputPin)] : [board];
}

const preRegulatorCircuit = (
  { volts, buy }: PreRegulator,
  freshVolts: number,
  inputPin: string,
): NamedCircuit => ({
  name: 'Regulator',
  what: `brings the battery down to ${volts} V`,
  legs: [
    { name: 'IN', rail: BATTERY, isInput: true, branch: { component: STEADIER, rail: GROUND } },
    { name: 'OUT', rail: REGULATED, branch: { component: STEADIER, rail: GROUND } },
    { name: 'GND', rail: GROUND },
  ],
  buy: [one(buy)],
  notes: [
    `This supply gives up to ${freshVolts} V, which can destroy the board, so never join BAT straight to ${inputPin}. Regulators differ in the order of their legs: go by the maker’s drawing.`,
  ],
});

/**
 * Without its 5 V, the adapter would feed a dark board through RXI. Without the diode, the battery would feed the
 * computer.
 */
export const SERIAL_ADAPTER: NamedCircuit = {
  name: 'USB adapter',
  what: 'plugged on only for the computer',
  legs: [
    { name: '5V', pin: 'VCC', through: [reversed(SMALL_DIODE)] },
    { name: 'TX', pin: 'RXI' },
    { name: 'RX', pin: 'TXO' },
    { name: 'DTR', pin: 'DTR' },
    { name: 'GND', rail: GROUND },
  ],
  buy: [],
  notes: [
    'Set the USB adapter to 5 V, not 3.3 V. It must feed the Pro Mini’s VCC, and only through its diode: the battery may then be on or off. It must never feed RAW, a lock or the converter. Take it off the board when you are done, or the board will feed it from the battery.',
  ],
};
