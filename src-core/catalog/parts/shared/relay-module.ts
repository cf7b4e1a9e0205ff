import { BOARD_5V, type Circuit, one, POWER_LEGS } from '../../../model/circuits/circuit';
import { PULL_UP } from '../../../model/circuits/components';

export const RELAY_MA = 75;
/** With its power LED. */
export const IDLE_RELAY_MA = 3;

const ON_WHEN_LOW_NOTE =
  'A "low level trigger" relay must share the board’s own 5 V. On any other supply it would switch on whenever the board is off. Its 10 kΩ resistor holds it off while the board restarts.';

export const relayModule = (pin: string, isOnWhenLow: boolean): Circuit => ({
  what: 'relay module',
  legs: [
    {
      name: 'IN',
      pin,
      isCurrentLimited: true,
      branch: isOnWhenLow ? { component: PULL_UP, rail: BOARD_5V } : undefined,
    },
    ...POWER_LEGS,
  ],
  buy: [one(`Relay module, 5 V, one channel, "${isOnWhenLow ? 'low' : 'high'} level trigger"`)],
  notes: isOnWhenLow ? [ON_WHEN_LOW_NOTE] : [],
  drawMa: RELAY_MA,
});
