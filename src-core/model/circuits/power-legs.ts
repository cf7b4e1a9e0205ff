import { BOARD_5V, GROUND, type Leg } from './circuit';

/** As most modules name them. */
export const POWER_LEGS: Leg[] = [
  { name: 'VCC', rail: BOARD_5V },
  { name: 'GND', rail: GROUND },
];
