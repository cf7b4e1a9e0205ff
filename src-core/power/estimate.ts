/** From what was measured at the parts to what the battery gives, and for how long. */
import { sum } from '../common/sum';
import { BOARDS } from '../design/boards';
import { boardCount } from '../design/ring';
import type { Design } from '../design/schema';
import { CONVERTER_5V, railsOf } from '../wiring/circuit';
import { planWiring } from '../wiring/plan';
import { boardDrawOf, D13_LED_MA, DOZING_SAVES_MA } from './boards';
import type { Measurement } from './measure';
import type { Reading } from './meter';
import { LATCH_MA } from './part-draws';
import { daysAt, isLeftOn, sourceOf, switchingOf } from './source';

export const CONVERTER = { ownMa: 5, efficiency: 0.85 };

const MS_IN_HOUR = 3_600_000;
const HOURS_IN_MONTH = (365 * 24) / 12;

export interface Consumer {
  name: string;
  playMa: number;
  restMa: number;
}

/** Every current is the battery's. */
export interface Estimate {
  playMa: number;
  /** Once it has been left alone for good: asleep, cut off by its latch, or awake if it never sleeps. */
  restMa: number;
  findMah: number;
  /** With nothing taken between them. */
  finds: number;
  /** At `restMa`, with no finder. */
  standbyDays: number;
  /** The same, if it never got to rest. */
  awakeDays: number;
  /** At the design's finds a month, switched off between them if it can be. */
  lifeDays: number;
  hasConverter: boolean;
  /** The board first. */
  consumers: Consumer[];
}

export function estimatePower(design: Design, { play, reward, waiting, asleep }: Measurement): Estimate {
  const source = sourceOf(design);
  const board = boardDrawOf(design);
  const boards = boardCount(design);
  const converted = planWiring(design)
    .parts.filter((circuit) => railsOf(circuit).includes(CONVERTER_5V))
    .map(({ name }) => name);
  const hasConverter = converted.length > 0;

  // The board's regulator takes from the battery the very current that it gives. A converter trades volts for it.
  const atBattery = (name: string, amount: number): number =>
    converted.includes(name) ? (amount * 5) / (source.volts * CONVERTER.efficiency) : amount;
  const boardMa = ({ running, poweredDown, d13High }: Reading): number =>
    running * board.runningMa +
    poweredDown * board.poweredDownMa +
    (1 - running - poweredDown) * (board.runningMa - DOZING_SAVES_MA) +
    d13High * D13_LED_MA;
  const meters: { name: string; maIn: (reading: Reading) => number; cutOffMa?: number }[] = [
    {
      name: `${boards > 1 ? `${boards} × ` : ''}${BOARDS[design.board].label}`,
      maIn: (reading) => boards * boardMa(reading),
    },
    ...(hasConverter ? [{ name: '5 V converter', maIn: () => CONVERTER.ownMa }] : []),
    ...Object.entries(design.parts).map(([name, { type }]) => ({
      name,
      maIn: ({ parts }: Reading) => atBattery(name, parts[name]?.ma ?? 0),
      cutOffMa: type === 'powerLatch' ? LATCH_MA.off : 0,
    })),
  ];
  const totalMa = (reading: Reading): number => sum(meters.map(({ maIn }) => maIn(reading)));
  const surgeMah = ({ parts }: Reading): number =>
    sum(Object.entries(parts).map(([name, part]) => atBattery(name, part.surgeMah)));

  const rest = asleep ?? waiting;
  const consumers = meters.map(({ name, maIn, cutOffMa = 0 }) => ({
    name,
    playMa: maIn(play),
    restMa: rest.isCutOff ? cutOffMa : maIn(rest),
  }));
  const restMa = sum(consumers.map((each) => each.restMa));
  const findMah =
    (totalMa(play) * design.power.minutesPerFind) / 60 +
    (totalMa(reward) * reward.ms + totalMa(waiting) * lingeringMs(design)) / MS_IN_HOUR +
    surgeMah(play) +
    surgeMah(reward);
  const betweenMa = isLeftOn(design) || switchingOf(design) === 'byLatch' ? restMa : 0;
  return {
    playMa: totalMa(play),
    restMa,
    findMah,
    finds: Math.floor(source.usableMah / findMah),
    standbyDays: daysAt(source, restMa),
    awakeDays: daysAt(source, totalMa(waiting)),
    lifeDays: daysAt(source, betweenMa + (findMah * design.power.findsPerMonth) / HOURS_IN_MONTH),
    hasConverter,
    consumers,
  };
}

/** How long the box stays awake after a finder who does not switch it off, before it goes to rest. */
export function lingeringMs(design: Design): number {
  const { sleepAfterMs } = design;
  return sleepAfterMs !== 'never' && ['never', 'byLatch'].includes(switchingOf(design)) ? sleepAfterMs : 0;
}
