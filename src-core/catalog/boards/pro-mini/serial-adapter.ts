import { GROUND, type NamedCircuit } from '../../../model/circuits/circuit';
import { reversed, SMALL_DIODE } from '../../../model/circuits/components';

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
