/** The battery that a design comes to, and who turns it off. */
import { boardOf } from '../../catalog/boards/list';
import { circuitsOf } from '../../catalog/parts/list';
import { partsThat } from '../../catalog/parts/roles';
import { DIODE_VOLTS, type PowerSupply, type Volts } from '../../model/box/surroundings';
import { type Circuit, CONVERTER_5V, railsOf } from '../../model/circuits/circuit';
import type { Design } from '../schema/design';
import { BATTERIES, type Battery } from './batteries';
import { CONVERTER, type PreRegulator, preRegulatorFor } from './regulators';

/** A coil pulls from three quarters of its rating, and the cells and the diode lose 1.5 V under its current. */
const COIL_VOLTS = { rated: 12, least: 10.5 };
/** A battery that is flat for a box is not empty, and a cold one gives less. */
const MOST_USED = 0.8;
/** A battery is low once this share of its use is left. */
const LOW_SHARE = 0.3;

export interface Source extends PowerSupply {
  battery: Battery;
  /** 1 where it is one piece. */
  cells: number;
  usableMah: number;
  preRegulator?: PreRegulator;
}

const firstWiredSo = (design: Design, isWanted: (circuit: Circuit) => boolean): string | undefined =>
  partsThat(design.parts, (_, part) => circuitsOf(part, boardOf(design)).some(isWanted))[0];

/** The name of the part that switches the box off. */
export const latchOf = ({ parts }: Design): string | undefined =>
  partsThat(parts, (kind) => kind.cutsPower)[0];

/** The name of the first lock that opens once the power is gone. */
export const lockHeldByPowerOf = ({ parts }: Design): string | undefined =>
  partsThat(parts, (kind) => kind.holdsByPower !== undefined)[0];

export const firstCoil = (design: Design): string | undefined =>
  firstWiredSo(design, ({ coilMa }) => coilMa !== undefined);

/** Six give any board 7 V or more. */
export function cellsNeeded(design: Design): number {
  const { nominal } = BATTERIES[design.power.battery].volts;
  return firstCoil(design) === undefined ? 6 : Math.ceil(COIL_VOLTS.rated / nominal);
}

const toTenths = (volts: number): number => Number(volts.toFixed(1));

export function sourceOf(design: Design): Source {
  const { power } = design;
  const battery = BATTERIES[power.battery];
  const cells = battery.cellSize ? (power.cells ?? cellsNeeded(design)) : 1;
  const hasCoil = firstCoil(design) !== undefined;
  const scale = power.battery === 'adapter' && hasCoil ? COIL_VOLTS.rated / battery.volts.nominal : cells;
  const whole = (state: keyof Volts): number => toTenths(scale * battery.volts[state]);
  const volts = { fresh: whole('fresh'), nominal: whole('nominal'), end: whole('end') };

  const preRegulator = preRegulatorFor(design, volts.fresh);
  const dropVolts = (preRegulator?.dropVolts ?? 0) + DIODE_VOLTS + boardOf(design).regulator.dropVolts;
  const needsConverter = firstWiredSo(design, (each) => railsOf(each).includes(CONVERTER_5V)) !== undefined;
  const leastVolts = Math.max(
    toTenths(boardOf(design).processor.leastVolts + dropVolts + DIODE_VOLTS),
    needsConverter ? CONVERTER.leastVolts : 0,
    hasCoil ? COIL_VOLTS.least : 0,
  );
  // It is soon down to its nominal voltage, and is taken to fall from there in a straight line.
  const lastVolts = Math.max(volts.end, leastVolts);
  const spareVolts = Math.max(0, volts.nominal - lastVolts);
  return {
    battery,
    cells,
    volts,
    name: battery.cellSize ? `${cells} ${battery.name}` : `a ${battery.name}`,
    leastVolts,
    lowVolts: toTenths(lastVolts + LOW_SHARE * spareVolts - DIODE_VOLTS),
    usableMah: (battery.mah * MOST_USED * spareVolts) / (volts.nominal - volts.end),
    preRegulator,
    dropVolts,
  };
}

export type Switching = 'bySwitch' | 'byLatch' | 'byFindersBattery' | 'never';

/** A box with a magnet lock would fall open if a finder switched it off. */
export function switchingOf(design: Design): Switching {
  const { betweenFinds } = design.power;
  if (latchOf(design) !== undefined) return 'byLatch';
  if (betweenFinds === 'leftOn' || lockHeldByPowerOf(design) !== undefined) return 'never';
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
