/** Reads the engine's own variables, as a debugger would. Asking over the link would keep the box awake. */
import type { CPU } from 'avr8js';
import { numberAt } from '../bytes';
import type { Design } from '../design/schema';
import { objectsFor } from '../image/build-image';
import { link } from '../image/linker';
import { type Progress, progressAt } from '../link/status';
import { encodeRecords } from '../records/encode';

/** `cachesmith::progress` and `cachesmith::tally`, which core/progress.h lays out. */
const SYMBOLS = { progress: '_ZN10cachesmith8progressE', tally: '_ZN10cachesmith5tallyE' };
const TALLY_OFFSETS = { moves: 0, par: 2, size: 4 };
const RAM_ADDRESS_BITS = 0xffff;

export interface GameState extends Progress {
  /** Only in a box with lights-out. `size` is how many places are in play. */
  tally?: { moves: number; par: number; size: number };
}

export class Probe {
  private memory: Uint8Array = new Uint8Array();
  private readonly progressAddress: number;
  private readonly tallyAddress: number | undefined;

  constructor(design: Design) {
    const program = link(objectsFor(design, encodeRecords(design)));
    this.progressAddress = program.addressOf(SYMBOLS.progress) & RAM_ADDRESS_BITS;
    // The linker drops the tally from a box that counts nothing.
    const hasTally = design.stages.some(({ puzzle }) => puzzle === 'lightsOut');
    this.tallyAddress = hasTally ? program.addressOf(SYMBOLS.tally) & RAM_ADDRESS_BITS : undefined;
  }

  /** For a chip's `onStart`. */
  readonly attach = (cpu: CPU): void => void (this.memory = cpu.data);

  read(): GameState {
    const { memory, tallyAddress } = this;
    const progress = progressAt(memory, this.progressAddress);
    if (tallyAddress === undefined) return progress;
    const tally = {
      moves: numberAt(memory, tallyAddress + TALLY_OFFSETS.moves, 2),
      par: numberAt(memory, tallyAddress + TALLY_OFFSETS.par, 1),
      size: numberAt(memory, tallyAddress + TALLY_OFFSETS.size, 1),
    };
    return { ...progress, tally };
  }
}
