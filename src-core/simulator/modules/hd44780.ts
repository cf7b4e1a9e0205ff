import type { Chip } from '../chip/chip';

const POWER_UP_MS = 40;
const COMMAND_MS = 0.037;
const CLEAR_MS = 1.52;
const SECOND_LINE = 0x40;
export const DEGREE_SIGN = 0xdf;

/** The chip of a character LCD, wired for four bits. What comes while it is busy is lost, as on the real one. */
export class Hd44780 {
  private readonly memory = new Uint8Array(128).fill(0x20);
  private address = 0;
  private isOn = false;
  private isFourBit = false;
  private hasTwoLines = false;
  private highNibble: number | undefined;
  private busyUntil = POWER_UP_MS;

  constructor(
    private readonly chip: Chip,
    private readonly columns: number,
    private readonly rows: number,
  ) {}

  get lines(): string[] {
    return Array.from({ length: this.rows }, (_, row) => {
      const start = (row % 2) * SECOND_LINE + (row >> 1) * this.columns;
      const codes = [...this.memory.subarray(start, start + this.columns)];
      const isShown = this.isOn && (this.hasTwoLines || row % 2 === 0);
      return codes
        .map((code) => (!isShown ? ' ' : code === DEGREE_SIGN ? '°' : String.fromCharCode(code)))
        .join('');
    });
  }

  /** At the fall of its enable line. */
  clock(nibble: number, isCharacter: boolean): void {
    if (this.chip.ms < this.busyUntil) return;
    if (this.isFourBit && this.highNibble === undefined) {
      this.highNibble = nibble;
      return;
    }
    const byte = this.highNibble === undefined ? nibble << 4 : (this.highNibble << 4) | nibble;
    this.highNibble = undefined;
    this.busyUntil = this.chip.ms + (!isCharacter && byte < 4 ? CLEAR_MS : COMMAND_MS);
    if (isCharacter) this.memory[this.address++ % this.memory.length] = byte;
    else this.obey(byte);
  }

  private obey(command: number): void {
    if (command & 0x80) {
      this.address = command & 0x7f;
    } else if (command >> 5 === 1) {
      this.isFourBit = !(command & 0x10);
      this.hasTwoLines = Boolean(command & 8);
    } else if (command >> 3 === 1) {
      this.isOn = Boolean(command & 4);
    } else if (command === 1) {
      this.memory.fill(0x20);
      this.address = 0;
    }
  }
}
