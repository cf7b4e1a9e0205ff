/** What the currents of several types of part are made of. */
import { currentInWords } from '../../../base/power-wording';
import { sum } from '../../../base/sum';
import type { Board } from '../../../model/board/board';
import type { Chip } from '../../../model/chip/chip';
import type { PartCurrent } from '../../../model/hardware/current';
import type { PartView } from '../../../model/simulation/part-model';

export const maThrough = (ohms: number, { volts }: Board): number => (1000 * volts) / ohms;
export const pullUpMa = (board: Board): number => maThrough(board.processor.pullUpOhms, board);

const bitsIn = (byte: number): number => (byte === 0 ? 0 : (byte & 1) + bitsIn(byte >> 1));

export const levelOf = ({ lamps }: PartView): number => sum(lamps.map(({ level }) => level));

export const colorsOf = ({ lamps }: PartView): number => sum(lamps.flatMap(({ color = [] }) => color));

/** Each lit dot or segment counts by its brightness. */
export const dotsOf = ({ screen }: PartView): number =>
  screen ? screen.level * sum(screen.columns.map(bitsIn)) : 0;

export const pulledUpMa = (chip: Chip, name: string, board: Board): number => {
  const pin = chip.pin(name);
  return pin.output === 'pullUp' && !pin.isHigh ? pullUpMa(board) : 0;
};

/** For one that conducts only for the microseconds in which it is asked, or between two clicks. */
export const noCurrent = (): PartCurrent => ({ ma: () => 0 });

export const steadyCurrent = (what: string, ma: number): PartCurrent => ({
  ma: () => ma,
  assumption: `${what} takes ${currentInWords(ma)} all the time, also while the box sleeps.`,
});

export const screenCurrent = (
  what: string,
  idleMa: number,
  litMa: number,
  shareOf: (view: PartView) => number,
): PartCurrent => ({
  ma: (view) => idleMa + litMa * shareOf(view),
  assumption: `${what} takes ${currentInWords(idleMa)} when dark, and ${currentInWords(litMa)} more when fully lit.`,
});
