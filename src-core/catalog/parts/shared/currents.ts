/** What the currents of several types of part are made of. */
import { currentInWords } from '../../../base/power-wording';
import { sum } from '../../../base/sum';
import type { Chip } from '../../../model/chip/chip';
import type { Draw } from '../../../model/hardware/draw';
import type { PartView } from '../../../model/simulation/part-model';

/** 5 V across the chip's pull-up of about 35 kΩ, and across 10 kΩ. */
export const PULL_UP_MA = 5 / 35;
export const TEN_K_MA = 0.5;

const bitsIn = (byte: number): number => (byte === 0 ? 0 : (byte & 1) + bitsIn(byte >> 1));

export const levelOf = ({ lamps }: PartView): number => sum(lamps.map(({ level }) => level));

export const colorsOf = ({ lamps }: PartView): number => sum(lamps.flatMap(({ color = [] }) => color));

/** Each lit dot or segment counts by its brightness. */
export const dotsOf = ({ screen }: PartView): number =>
  screen ? screen.level * sum(screen.columns.map(bitsIn)) : 0;

export const pulledUpMa = (chip: Chip, name: string): number => {
  const pin = chip.pin(name);
  return pin.output === 'pullUp' && !pin.isHigh ? PULL_UP_MA : 0;
};

/** For one that conducts only for the microseconds in which it is asked, or between two clicks. */
export const noDraw = (): Draw => ({ ma: () => 0 });

export const steadyDraw = (what: string, ma: number): Draw => ({
  ma: () => ma,
  assumption: `${what} takes ${currentInWords(ma)} all the time, also while the box sleeps.`,
});

export const screenDraw = (
  what: string,
  idleMa: number,
  litMa: number,
  shareOf: (view: PartView) => number,
): Draw => ({
  ma: (view) => idleMa + litMa * shareOf(view),
  assumption: `${what} takes ${currentInWords(idleMa)} when dark, and ${currentInWords(litMa)} more when fully lit.`,
});
