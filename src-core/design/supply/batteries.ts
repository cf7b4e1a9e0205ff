import type { Volts } from '../../model/box/surroundings';
import type { Power } from '../schema/power';

export interface Battery {
  /** After the number, where it is made of loose cells. */
  name: string;
  buy: string;
  /** The size of its loose cells, if it has any. */
  cellSize?: 'AA' | 'D';
  /** What joins any other to the box. */
  connector?: string;
  /** Of one cell, or of the whole where that is one piece. */
  volts: Volts;
  mah: number;
  /** What it gives for the moment in which a lock moves, without sagging too far. */
  mostMa: number;
  /** The share that it loses on a shelf. */
  lostPerYear: number;
}

/** Typical ratings at a light load and room temperature. */
export const BATTERIES: Record<Power['battery'], Battery> = {
  alkalineAa: {
    name: 'alkaline AA cells',
    buy: 'AA cell, alkaline',
    cellSize: 'AA',
    volts: { fresh: 1.6, nominal: 1.5, end: 1.1 },
    mah: 2500,
    mostMa: 2500,
    lostPerYear: 0.03,
  },
  lithiumAa: {
    name: 'lithium AA cells',
    buy: 'AA cell, lithium, 1.5 V. Not a 3.6 V one',
    cellSize: 'AA',
    volts: { fresh: 1.8, nominal: 1.5, end: 1.35 },
    mah: 3400,
    mostMa: 4000,
    lostPerYear: 0.01,
  },
  rechargeableAa: {
    name: 'rechargeable AA cells',
    buy: 'AA cell, NiMH, of the kind sold ready to use',
    cellSize: 'AA',
    volts: { fresh: 1.45, nominal: 1.2, end: 1.15 },
    mah: 1900,
    mostMa: 6000,
    lostPerYear: 0.2,
  },
  alkalineD: {
    name: 'alkaline D cells',
    buy: 'D cell, alkaline',
    cellSize: 'D',
    volts: { fresh: 1.6, nominal: 1.5, end: 1.1 },
    mah: 15_000,
    mostMa: 3000,
    lostPerYear: 0.03,
  },
  block9V: {
    name: '9 V block',
    buy: '9 V block, alkaline',
    connector: 'Clip for a 9 V block',
    volts: { fresh: 9.6, nominal: 9, end: 6.6 },
    mah: 500,
    mostMa: 300,
    lostPerYear: 0.03,
  },
  leadAcid: {
    name: '12 V lead battery',
    buy: 'Sealed lead battery, 12 V, 7 Ah',
    connector: 'Pair of leads with spade sockets',
    volts: { fresh: 13, nominal: 12, end: 11.7 },
    mah: 7000,
    mostMa: 20_000,
    lostPerYear: 0.35,
  },
  // It has no end, but counts as failing at a tenth under its rating.
  adapter: {
    name: 'mains adapter',
    buy: 'Mains adapter, regulated DC',
    connector: 'Socket for the adapter’s plug',
    volts: { fresh: 9.45, nominal: 9, end: 8.1 },
    mah: Infinity,
    mostMa: Infinity,
    lostPerYear: 0,
  },
};
