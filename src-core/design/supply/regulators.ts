/** What lies between the battery and the chip's 5 V. docs/power.md has the sources. */
import { isStock } from '../../catalog/boards/draws';
import type { Design } from '../schema/design';

/** Across a Schottky diode. One lies in the battery's lead, and often a second at the board. */
export const DIODE_VOLTS = 0.3;
export const CHIP_VOLTS = 5;
/** From the ATmega328P's data sheet, for 16 MHz. */
export const LEAST_CHIP_VOLTS = 4.5;

export interface BoardRegulator {
  inputPin: string;
  outputPin: string;
  /** The freshest battery that it bears, on copies of the board too. */
  mostVolts: number;
  /** What it loses once its input is too low to hold 5 V. */
  dropVolts: number;
  /** A cautious guess at the heat that it can shed in a closed box. */
  mostMw: number;
  /** What it is rated for, however briefly. */
  mostMa: number;
}

export const BOARD_REGULATORS: Record<Design['board'], BoardRegulator> = {
  uno: { inputPin: 'VIN', outputPin: '5V', mostVolts: 15, dropVolts: 1.2, mostMw: 900, mostMa: 800 },
  nano: { inputPin: 'VIN', outputPin: '5V', mostVolts: 13.5, dropVolts: 1.2, mostMw: 700, mostMa: 800 },
  proMini: { inputPin: 'RAW', outputPin: 'VCC', mostVolts: 11, dropVolts: 0.2, mostMw: 350, mostMa: 150 },
};

/** Goes ahead of a board that would not bear the battery. */
export interface PreRegulator {
  volts: number;
  dropVolts: number;
  ownMa: number;
  mostMa: number;
  buy: string;
}

const COMMON: PreRegulator = {
  volts: 9,
  dropVolts: 2,
  ownMa: 5,
  mostMa: 1000,
  buy: 'Voltage regulator, 9 V, L7809',
};
const FRUGAL: PreRegulator = {
  volts: 9,
  dropVolts: 0.2,
  ownMa: 0.005,
  mostMa: 100,
  buy: 'Voltage regulator, 9 V, that takes 5 µA itself and bears 24 V, such as an HT7590-1',
};

export function preRegulatorFor(design: Design, freshVolts: number): PreRegulator | undefined {
  if (freshVolts <= BOARD_REGULATORS[design.board].mostVolts) return undefined;
  return isStock(design) ? COMMON : FRUGAL;
}

/** The step-down converter, for servos and for modules that would heat the board's regulator. */
export const CONVERTER = { ownMa: 5, efficiency: 0.85, leastVolts: 6.5 };

/** A board's regulator takes from the battery the very current that it gives. A converter trades volts for it. */
export const aheadOfConverter = (ma: number, batteryVolts: number): number =>
  (ma * CHIP_VOLTS) / (batteryVolts * CONVERTER.efficiency);
