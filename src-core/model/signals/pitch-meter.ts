import type { Chip } from '../chip/chip';
import type { Pin } from '../chip/pin';

const LONGEST_PERIOD_MS = 40;
/** Other interrupts delay single edges, so a pitch is the mean over all the waves that are this alike. */
const SAME_NOTE = 0.04;
const JITTER_MS = 0.04;

/** The pitch of the square wave on a pin. */
export class PitchMeter {
  private noteStartedAt = -Infinity;
  private roseAt = -Infinity;
  private waves = 0;

  constructor(
    private readonly chip: Chip,
    pin: Pin,
  ) {
    pin.onChange((output) => {
      if (output === 'high') this.rise(chip.ms);
    });
  }

  /** 0 in silence, and until two waves have agreed. */
  get hz(): number {
    const isSounding = this.waves > 1 && this.chip.ms - this.roseAt < 2 * this.periodMs;
    return isSounding ? 1000 / this.periodMs : 0;
  }

  private get periodMs(): number {
    return (this.roseAt - this.noteStartedAt) / this.waves;
  }

  private rise(ms: number): void {
    const periodMs = ms - this.roseAt;
    if (this.waves > 0 && Math.abs(periodMs - this.periodMs) < Math.max(JITTER_MS, SAME_NOTE * periodMs)) {
      this.waves++;
    } else {
      this.waves = periodMs < LONGEST_PERIOD_MS ? 1 : 0;
      this.noteStartedAt = this.roseAt;
    }
    this.roseAt = ms;
  }
}
