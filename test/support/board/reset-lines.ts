import { execFileSync } from 'node:child_process';
import { openSync, readSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Linux's TIOCM_DTR and TIOCM_RTS. */
const BITS = { dtr: 0x02, rts: 0x04 };

const fileBeside = (port: string) => join(dirname(port), 'reset-lines');

/** The environment in which a program's DTR and RTS reach a board that has a `resetLine`. It needs gcc. */
export function envWithResetLines({ port }) {
  const library = `${fileBeside(port)}.so`;
  execFileSync('gcc', ['-shared', '-fPIC', '-o', library, join(import.meta.dirname, 'reset-lines.c')]);
  return { LD_PRELOAD: library, RESET_LINES_FILE: fileBeside(port) };
}

/** The board's end. The line reaches RESET through a capacitor, so only its turning on counts. */
export class ResetLine {
  private readonly file: number;
  private isOn = true;

  constructor(
    port: string,
    private readonly line: keyof typeof BITS,
  ) {
    this.file = openSync(fileBeside(port), 'w+');
  }

  /** Since the last call. */
  hasPulsed(): boolean {
    const state = Buffer.alloc(1);
    while (readSync(this.file, state) > 0) {
      const wasOn = this.isOn;
      this.isOn = (state[0] & BITS[this.line]) !== 0;
      if (this.isOn && !wasOn) return true;
    }
    return false;
  }
}
