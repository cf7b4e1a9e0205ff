import type { Chip } from '../chip/chip';
import type { Pin } from '../chip/pin';

/** Longer than the engine's dimming period of 1.024 ms, and than the one that it skips at a change. */
const STEADY_AFTER_MS = 2.2;

/** The share of the time that current flows, as the eye takes it. */
export class DutyMeter {
  private isOn = false;
  private onAt = -Infinity;
  private offAt = -Infinity;
  private lastDuty = 0;

  constructor(
    private readonly chip: Chip,
    pins: Pin[],
    flows: () => boolean,
  ) {
    for (const pin of pins) pin.onChange(() => this.follow(flows()));
  }

  get duty(): number {
    const isSteady = this.chip.ms - Math.max(this.onAt, this.offAt) > STEADY_AFTER_MS;
    return isSteady ? Number(this.isOn) : this.lastDuty;
  }

  private follow(isOn: boolean): void {
    if (isOn === this.isOn) return;
    const { ms } = this.chip;
    const duty = this.duty;
    if (isOn) {
      const period = ms - this.onAt;
      this.lastDuty = period <= STEADY_AFTER_MS ? (this.offAt - this.onAt) / period : duty;
      this.onAt = ms;
    } else {
      this.lastDuty = duty;
      this.offAt = ms;
    }
    this.isOn = isOn;
  }
}
