import { type Circuit, one } from '../../../model/circuits/circuit';
import { POWER_LEGS } from '../../../model/circuits/power-legs';
import { guardFor } from './keys';
import type { PartOf } from './table';

export const GPS_MA = 60;

export const gps = ({ pin }: PartOf<'gps'>): Circuit => ({
  what: 'GPS module',
  legs: [{ name: 'TX', pin, through: guardFor(pin) }, ...POWER_LEGS],
  buy: [one('GPS module with an aerial, that takes 5 V, such as a NEO-6M or M8N board')],
  notes: [
    'Leave the GPS’s RX free: it may not bear 5 V. Face its aerial to the sky, under plastic or wood and never metal, and away from any converter.',
  ],
  drawMa: GPS_MA,
  isModule: true,
});
