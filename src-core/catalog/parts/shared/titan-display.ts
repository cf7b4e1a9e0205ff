/** The share of each scan that a digit is lit, in sixteenths, for the eight brightness settings. */
const PULSE_WIDTHS = [1, 2, 4, 10, 11, 12, 13, 14];
const [SET_MODE, SET_LIGHT, SET_ADDRESS] = [1, 2, 3];
const [READS_KEYS, KEEPS_ADDRESS, IS_ON] = [2, 4, 8];

/** What a TM1637 and a TM1638 have in common: their memory, and the commands that fill and show it. */
export class TitanDisplay {
  level = 0;
  private readonly memory: Uint8Array;
  private mode = 0;
  private address = 0;
  private command: number | undefined;

  constructor(bytes: number) {
    this.memory = new Uint8Array(bytes);
    this.reset();
  }

  get isAskedForKeys(): boolean {
    return this.command === SET_MODE && Boolean(this.mode & READS_KEYS);
  }

  litAt(address: number): number {
    return this.level > 0 ? (this.memory[address] ?? 0) : 0;
  }

  /** The next byte is a command. */
  begin(): void {
    this.command = undefined;
  }

  take(byte: number): void {
    if (this.command === undefined) {
      this.command = byte >> 6;
      if (this.command === SET_MODE) this.mode = byte;
      if (this.command === SET_LIGHT) this.level = byte & IS_ON ? (PULSE_WIDTHS[byte & 7] ?? 0) / 14 : 0;
      if (this.command === SET_ADDRESS) this.address = byte & 15;
    } else if (this.command === SET_ADDRESS && !(this.mode & READS_KEYS)) {
      this.memory[this.address] = byte;
      if (!(this.mode & KEEPS_ADDRESS)) this.address++;
    }
  }

  /** At power-up it is dark, and its memory holds anything. */
  reset(): void {
    this.memory.fill(0x55);
    this.level = this.mode = 0;
    this.begin();
  }

  /** Stray commands light all of it, and leave it in the wrong mode. */
  scramble(): void {
    this.memory.fill(0xff);
    [this.level, this.mode] = [1, KEEPS_ADDRESS];
  }
}
