import type { Chip } from '../../../model/chip/chip';
import { DOT_FONT } from '../../../model/text/dot-font';

const POWER_UP_MS = 40;
/** With its oscillator at the slowest that the data sheet allows: 190 kHz, where the usual figures are for 270. */
const [COMMAND_MS, CLEAR_MS] = [0.059, 2.16];
/** What the first two commands of its start-up sequence need. */
const WAKE_UP_MS = [4.1, 0.1];
/** The crystals do not follow a change that is over sooner. */
const FADE_MS = 10;
const LINE_LENGTH = 40;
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
  private readonly memory = new Uint8Array(128);
  private readonly cgram = new Uint8Array(OWN_CHARACTERS * ROWS);
  /** One counter serves both memories. */
  private address = 0;
  private written = this.memory;
  private addressStep = 1;
  private shift = 0;
  private isOn = false;
  private isFourBit = false;
  private hasTwoLinesUntil = 0;
  private highNibble: number | undefined;
  private busyUntil = 0;
  private wakeUpMs: number[] = [];

  constructor(
    private readonly chip: Chip,
    private readonly columns: number,
    private readonly rows: number,
  ) {
    this.reset();
  }

  /** As at power-up, when its own characters hold anything. */
  reset(): void {
    this.obey(1);
    this.cgram.fill(0x15);
    this.isOn = this.isFourBit = false;
    this.highNibble = undefined;
    this.hasTwoLinesUntil = 0;
    this.busyUntil = this.chip.ms + POWER_UP_MS;
    this.wakeUpMs = [...WAKE_UP_MS];
  }

  /** It gets a nibble out of step, and makes stray characters and commands of what follows. */
  scramble(): void {
    this.memory.fill(0xdb, 0, 6);
    this.cgram.fill(0x15);
    for (const command of [0x18, 0x04]) this.obey(command);
    this.highNibble = this.isFourBit && this.highNibble === undefined ? 0 : undefined;
  }

  /** Stray commands clear it and switch it off. */
  blank(): void {
    for (const command of [0x01, 0x08]) this.obey(command);
  }

  get lines(): string[] {
    return Array.from({ length: this.rows }, (_, row) => {
      if (!this.isOn || (row % 2 === 1 && this.chip.ms >= this.hasTwoLinesUntil))
        return ' '.repeat(this.columns);
      const start = (row >> 1) * this.columns + this.shift;
      const line = this.memory.subarray((row % 2) * SECOND_LINE);
      return Array.from({ length: this.columns }, (_, x) =>
        this.read(line[(start + x) % LINE_LENGTH] ?? 0),
      ).join('');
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

  /** What it puts on its data legs while RW and E are high. */
  nibbleRead(isData: boolean): number {
    const status = this.address | (this.chip.ms < this.busyUntil ? 0x80 : 0);
    const byte = isData ? (this.written[this.address % this.written.length] ?? 0) : status;
    return this.highNibble === undefined ? byte >> 4 : byte & 15;
  }

  /** At the fall of its enable line, with RW high. */
  endRead(isData: boolean): void {
    if (this.gather(0) !== undefined && isData) this.moveOn();
  }

  /** At the fall of its enable line, with RW low. */
  clock(nibble: number, isData: boolean): void {
    const byte = this.chip.ms < this.busyUntil ? undefined : this.gather(nibble);
    if (byte === undefined) return;
    const wakeUpMs = !isData && byte >> 4 === 3 ? this.wakeUpMs.shift() : undefined;
    this.busyUntil = this.chip.ms + (wakeUpMs ?? (!isData && byte < 4 ? CLEAR_MS : COMMAND_MS));
    if (!isData) return this.obey(byte);
    this.written[this.address % this.written.length] = byte;
    this.moveOn();
  }

  /** Returns the byte once it is whole. In eight-bit mode, the four legs that are not wired read high. */
  private gather(nibble: number): number | undefined {
    if (!this.isFourBit) return (nibble << 4) | 15;
    const high = this.highNibble;
    this.highNibble = high === undefined ? nibble : undefined;
    return high === undefined ? undefined : (high << 4) | nibble;
  }

  private moveOn(): void {
    this.address = (this.address + this.addressStep) & 0x7f;
  }

  private obey(command: number): void {
    if (command & 0x80) {
      [this.written, this.address] = [this.memory, command & 0x7f];
    } else if (command & 0x40) {
      [this.written, this.address] = [this.cgram, command & 0x3f];
    } else if (command & 0x20) {
      this.isFourBit = !(command & 0x10);
      this.hasTwoLinesUntil =
        command & 8 ? Infinity : Math.min(this.hasTwoLinesUntil, this.chip.ms + FADE_MS);
    } else if (command & 0x10) {
      if (command & 8) this.shift += command & 4 ? LINE_LENGTH - 1 : 1;
    } else if (command & 8) {
      this.isOn = Boolean(command & 4);
    } else if (command & 4) {
      this.addressStep = command & 2 ? 1 : -1;
    } else if (command > 0) {
      [this.written, this.address, this.shift] = [this.memory, 0, 0];
      if (command !== 1) return;
      this.memory.fill(0x20);
      this.addressStep = 1;
    }
  }
}
