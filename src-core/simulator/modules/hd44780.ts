import { DOT_FONT } from '../../screen-text/dot-font';
import type { Chip } from '../chip/chip';

const POWER_UP_MS = 40;
const COMMAND_MS = 0.037;
const CLEAR_MS = 1.52;
const SECOND_LINE = 0x40;
/** Its CGRAM holds the dots of this many characters, each as eight rows with the right dot in bit 0. */
export const OWN_CHARACTERS = 8;
const ROWS = 8;

/** A cell that a finder cannot be sure to read: dots that are no letter, or a code that depends on the ROM. */
export const UNREADABLE = '\u{fffd}';

/** What the A00 and the A02 ROM have in common: ASCII up to }, but for the backslash. */
export const isInEveryRom = (code: number): boolean => code >= 0x20 && code <= 0x7d && code !== 0x5c;

const BY_DOTS = new Map([...DOT_FONT].map(([character, columns]) => [String(columns), character]));

/** The chip of a character LCD, wired for four bits. What comes while it is busy is lost, as on the real one. */
export class Hd44780 {
  private readonly memory = new Uint8Array(128).fill(0x20);
  /** At power-up it holds anything. */
  private readonly cgram = new Uint8Array(OWN_CHARACTERS * ROWS).fill(0x15);
  /** One counter serves both memories. */
  private address = 0;
  private written = this.memory;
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
      return codes.map((code) => (isShown ? this.read(code) : ' ')).join('');
    });
  }

  /** Its own characters have the codes 0 to 7, and again 8 to 15. They are known by their dots. */
  private read(code: number): string {
    if (code >= 2 * OWN_CHARACTERS) return isInEveryRom(code) ? String.fromCharCode(code) : UNREADABLE;
    const rows = this.cgram.subarray((code % OWN_CHARACTERS) * ROWS).subarray(0, ROWS);
    const columns = [4, 3, 2, 1, 0].map((bit) =>
      rows.reduce((dots, row, y) => dots | (((row >> bit) & 1) << y), 0),
    );
    return BY_DOTS.get(String(columns)) ?? UNREADABLE;
  }

  /** At the fall of its enable line. */
  clock(nibble: number, isData: boolean): void {
    if (this.chip.ms < this.busyUntil) return;
    if (this.isFourBit && this.highNibble === undefined) {
      this.highNibble = nibble;
      return;
    }
    const byte = this.highNibble === undefined ? nibble << 4 : (this.highNibble << 4) | nibble;
    this.highNibble = undefined;
    this.busyUntil = this.chip.ms + (!isData && byte < 4 ? CLEAR_MS : COMMAND_MS);
    if (isData) this.written[this.address++ % this.written.length] = byte;
    else this.obey(byte);
  }

  private obey(command: number): void {
    if (command & 0x80) {
      [this.written, this.address] = [this.memory, command & 0x7f];
    } else if (command & 0x40) {
      [this.written, this.address] = [this.cgram, command & 0x3f];
    } else if (command >> 5 === 1) {
      this.isFourBit = !(command & 0x10);
      this.hasTwoLines = Boolean(command & 8);
    } else if (command >> 3 === 1) {
      this.isOn = Boolean(command & 4);
    } else if (command === 1) {
      this.memory.fill(0x20);
      [this.written, this.address] = [this.memory, 0];
    }
  }
}
