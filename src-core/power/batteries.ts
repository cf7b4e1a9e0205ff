import type { Power } from './schema';

export interface Battery {
  /** After the number, where it is made of loose cells. */
  name: string;
  buy: string;
  /** The size of its loose cells, if it has any. */
  cellSize?: 'AA' | 'D';
  /** What joins any other to the box. */
  connector?: string;
  /** Of one cell, or of the whole where that is one piece. */
  volts: number;
  /** The same, once four fifths of it are used. */
  lowVolts: number;
  mah: number;
  /** The share that it loses on a shelf. */
  lostPerYear: number;
}

/** Typical ratings at a light load and room temperature. */
export const BATTERIES: Record<Power['battery'], Battery> = {
  alkalineAa: {
    name: 'alkaline AA cells',
    buy: 'AA cell, alkaline',
    cellSize: 'AA',
    volts: 1.5,
    lowVolts: 1.1,
    mah: 2500,
    lostPerYear: 0.03,
  },
  lithiumAa: {
    name: 'lithium AA cells',
    buy: 'AA cell, lithium, 1.5 V. Not a 3.6 V one',
    cellSize: 'AA',
    volts: 1.5,
    lowVolts: 1.35,
    mah: 3400,
    lostPerYear: 0.01,
  },
  rechargeableAa: {
    name: 'rechargeable AA cells',
    buy: 'AA cell, NiMH, of the kind sold ready to use',
    cellSize: 'AA',
    volts: 1.2,
    lowVolts: 1.15,
    mah: 1900,
    lostPerYear: 0.2,
  },
  alkalineD: {
    name: 'alkaline D cells',
    buy: 'D cell, alkaline',
    cellSize: 'D',
    volts: 1.5,
    lowVolts: 1.1,
    mah: 15_000,
    lostPerYear: 0.03,
  },
  block9V: {
    name: '9 V block',
    buy: '9 V block, alkaline',
    connector: 'Clip for a 9 V block',
    volts: 9,
    lowVolts: 6.6,
    mah: 500,
    lostPerYear: 0.03,
  },
  leadAcid: {
    name: '12 V lead battery',
    buy: 'Sealed lead battery, 12 V, 7 Ah',
    connector: 'Pair of leads with spade sockets, and a 3 A fuse in the + lead',
    volts: 12,
    lowVolts: 11.7,
    mah: 7000,
    lostPerYear: 0.35,
  },
  adapter: {
    name: 'mains adapter',
    buy: 'Mains adapter, regulated DC',
    connector: 'Socket for the adapter’s plug',
    volts: 9,
    lowVolts: 9,
    mah: Infinity,
    lostPerYear: 0,
  },
};
