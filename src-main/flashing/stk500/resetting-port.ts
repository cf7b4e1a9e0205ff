import { SerialWire } from '../../serial/serial-wire';
import { pause } from '../common/cancel';

interface LinesOff {
  since: number;
  /** Otherwise the port was closed. */
  areSettable: boolean;
}

/** The port of a board that is reset as DTR and RTS come on. Where they cannot be set, opening it anew does that. */
export class ResettingPort {
  private linesOff: Promise<LinesOff> | undefined;

  constructor(
    private readonly path: string,
    public wire: SerialWire,
  ) {}

  /** Begins the wait before the next reset, so that other work can fill it. The wire is of no use until then. */
  async prepareReset(): Promise<void> {
    await (this.linesOff ??= this.turnLinesOff());
  }

  async reset(baud: number, linesOffMs: number, signal: AbortSignal | undefined): Promise<void> {
    const { since, areSettable } = await (this.linesOff ?? this.turnLinesOff());
    this.linesOff = undefined;
    await pause(Math.max(0, since + linesOffMs - performance.now()), signal);
    if (areSettable) {
      await this.wire.setBaud(baud);
      await this.wire.setResetLines(true);
    } else {
      this.wire = await SerialWire.open(this.path, baud);
    }
  }

  private async turnLinesOff(): Promise<LinesOff> {
    const areSettable = await this.wire.setResetLines(false);
    if (!areSettable) await this.wire.close();
    return { since: performance.now(), areSettable };
  }
}
