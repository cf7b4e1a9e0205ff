/** What a box that was measured takes from its battery, and how long that lasts. */
import { sum } from '../../base/sum';
import type { Design } from '../../design/schema/design';
import { daysAt, isLeftOn, sourceOf, switchingOf } from '../../design/supply/source';
import { HOUR_MS } from '../../model/schema/fields';
import { loadsOf, openingsMah, restMaOf, totalMa } from './loads';
import type { Measurement } from './measure';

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
  /** The board first. */
  consumers: Consumer[];
}

export function estimatePower(design: Design, { play, reward, waiting, asleep }: Measurement): Estimate {
  const source = sourceOf(design);
  const loads = loadsOf(design);
  const consumers = loads.map((load) => ({
    name: load.name,
    playMa: load.ma(play),
    restMa: restMaOf(load, asleep ?? waiting),
  }));
  const restMa = sum(consumers.map((each) => each.restMa));
  const findMah =
    (totalMa(loads, play) * design.power.minutesPerFind) / 60 +
    (totalMa(loads, reward) * reward.ms + totalMa(loads, waiting) * lingeringMs(design)) / HOUR_MS +
    openingsMah(design, loads);
  const betweenMa = isLeftOn(design) || switchingOf(design) === 'byLatch' ? restMa : 0;
  return {
    playMa: totalMa(loads, play),
    restMa,
    findMah,
    finds: Math.floor(source.usableMah / findMah),
    standbyDays: daysAt(source, restMa),
    awakeDays: daysAt(source, totalMa(loads, waiting)),
    lifeDays: daysAt(source, betweenMa + (findMah * design.power.findsPerMonth) / HOURS_IN_MONTH),
    consumers,
  };
}

/** How long the box stays awake after a finder who does not switch it off, before it goes to rest. */
export function lingeringMs(design: Design): number {
  const { sleepAfterMs } = design;
  return sleepAfterMs !== 'never' && ['never', 'byLatch'].includes(switchingOf(design)) ? sleepAfterMs : 0;
}
