/** The battery that a design comes to, and who turns it off. */
import type { Design } from '../design/schema';
import type { Part } from '../parts/kinds';
import { BATTERIES, type Battery } from './batteries';
import { boardDrawOf } from './boards';

export const LOCK_VOLTS = 12;
/** A battery that is flat for a box is not empty, and a cold one gives less. */
const MOST_USED = 0.8;
/** The least that keeps a servo's converter at 5 V under load. */
const CONVERTER_LEAST_VOLTS = 6.5;

export interface Source {
  battery: Battery;
  /** 1 where it is one piece. */
  cells: number;
  volts: number;
  /** Such as "6 alkaline AA cells". */
  name: string;
  /** Under this the box stops. */
  leastVolts: number;
  usableMah: number;
}

export const firstPart = ({ parts }: Design, ...types: Part['type'][]): string | undefined =>
  Object.entries(parts).find(([, { type }]) => types.includes(type))?.[0];

export const lockOn12V = (design: Design): string | undefined => firstPart(design, 'solenoid', 'magnet');

/** Six give any board 7 V or more. */
export const cellsNeeded = (design: Design): number =>
  lockOn12V(design) === undefined ? 6 : Math.ceil(LOCK_VOLTS / BATTERIES[design.power.battery].volts);

export function sourceOf(design: Design): Source {
  const { power } = design;
  const battery = BATTERIES[power.battery];
  const cells = battery.cellSize ? (power.cells ?? cellsNeeded(design)) : 1;
  const isAdapterFor12V = power.battery === 'adapter' && lockOn12V(design) !== undefined;
  const volts = isAdapterFor12V ? LOCK_VOLTS : Number((cells * battery.volts).toFixed(1));
  const leastVolts = Math.max(
    boardDrawOf(design).leastVolts,
    firstPart(design, 'servo') === undefined ? 0 : CONVERTER_LEAST_VOLTS,
  );
  // Its voltage is taken to fall in a straight line, so a battery with little to spare is used only in part.
  const lowVolts = cells * battery.lowVolts;
  const reach = lowVolts >= leastVolts ? 1 : Math.max(0, volts - leastVolts) / (volts - lowVolts);
  const name = battery.cellSize ? `${cells} ${battery.name}` : `a ${battery.name}`;
  return { battery, cells, volts, name, leastVolts, usableMah: battery.mah * MOST_USED * reach };
}

export type Switching = 'bySwitch' | 'byLatch' | 'byFindersBattery' | 'never';

/** A box with a magnet lock would fall open if a finder switched it off. */
export function switchingOf(design: Design): Switching {
  const { betweenFinds } = design.power;
  if (firstPart(design, 'powerLatch') !== undefined) return 'byLatch';
  if (betweenFinds === 'leftOn' || firstPart(design, 'magnet') !== undefined) return 'never';
  return betweenFinds === 'noBattery' ? 'byFindersBattery' : 'bySwitch';
}

/** A latch lets go only when the box would sleep. */
export function isLeftOn(design: Design): boolean {
  const switching = switchingOf(design);
  return switching === 'never' || (switching === 'byLatch' && design.sleepAfterMs === 'never');
}

/** How long the source gives a steady current, while it also runs down by itself. */
export function daysAt({ battery, usableMah }: Source, ma: number): number {
  if (battery.mah === Infinity) return Infinity;
  return usableMah / (24 * ma + (battery.mah * battery.lostPerYear) / 365);
}
