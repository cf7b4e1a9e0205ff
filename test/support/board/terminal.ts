import { closeSync, constants, openSync, readSync, writeSync } from 'node:fs';
import { createRequire } from 'node:module';

/** Node cannot ask a terminal for its speed, but the native part of serialport can. The board runs in this folder. */
const fromSerialport = createRequire(createRequire(`${process.cwd()}/`).resolve('serialport'));
const { asyncGetBaudRate } = fromSerialport('@serialport/bindings-cpp/dist/load-bindings');

/** Not a standard stream, which Node would set to blocking. */
const MASTER = 8;

/** The board's end of the pseudo-terminal, which socat hands over. */
export class Terminal {
  private readonly buffer = Buffer.alloc(4096);

  constructor(path: string) {
    // Linux reports the far end as closed only once it has been open.
    closeSync(openSync(path, constants.O_RDWR | constants.O_NOCTTY));
  }

  /** What the computer has sent, or `undefined` while no program has the port open. */
  read(): Uint8Array | undefined {
    try {
      return this.buffer.subarray(0, readSync(MASTER, this.buffer));
    } catch (error) {
      if (error.code === 'EAGAIN') return new Uint8Array();
      if (error.code === 'EIO') return undefined;
      throw error;
    }
  }

  /** The speed that the computer has set. */
  async baud(): Promise<number> {
    return (await asyncGetBaudRate(MASTER)).baudRate;
  }

  write(bytes: number[]): void {
    try {
      writeSync(MASTER, Uint8Array.from(bytes));
    } catch (error) {
      // A USB bridge, too, drops what nobody collects.
      if (error.code !== 'EAGAIN' && error.code !== 'EIO') throw error;
    }
  }
}
