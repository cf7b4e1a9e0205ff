import type { Chip } from '../chip/chip';
import type { Pin } from '../chip/pin';

const PULSE_AT_0_MS = 0.544;
const PULSE_AT_180_MS = 2.4;
const FRAME_MS = 20;
/** A standard Futaba takes 230 ms for 60 degrees at 4.8 V with no load. This allows it 300 ms with a latch on it. */
export const MS_PER_DEGREE = 5;

/** A hobby servo: each pulse turns it a little toward the angle that the pulse's width asks for. */
export class ServoMotor {
  onTurn: () => void = () => undefined;
  private roseAt: number | undefined;
  private pulsedAt = -Infinity;

  constructor(
    private readonly chip: Chip,
    pin: Pin,
    public angleDeg: number,
  ) {
    // A reset cuts a pulse short, and the servo takes that for an angle too.
    pin.onChange((output) => {
      if (output !== 'high' && this.roseAt !== undefined) this.pulse(chip.ms - this.roseAt);
      this.roseAt = output === 'high' ? chip.ms : undefined;
    });
  }

  get isDriven(): boolean {
    return this.chip.ms - this.pulsedAt < 2 * FRAME_MS;
  }

  /** For a restart. A chip can be back within two frames, and its pulses are then a new drive. */
  letGo(): void {
    this.pulsedAt = -Infinity;
  }

  /** Pulses that come early turn it no faster. */
  private pulse(widthMs: number): void {
    const asked = (180 * (widthMs - PULSE_AT_0_MS)) / (PULSE_AT_180_MS - PULSE_AT_0_MS);
    const toGo = Math.min(180, Math.max(0, asked)) - this.angleDeg;
    const mostDeg = Math.min(FRAME_MS, this.chip.ms - this.pulsedAt) / MS_PER_DEGREE;
    this.angleDeg += Math.sign(toGo) * Math.min(Math.abs(toGo), mostDeg);
    this.pulsedAt = this.chip.ms;
    this.onTurn();
  }
}
