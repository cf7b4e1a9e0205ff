import type { Chip } from '../chip/chip';

/** Something that takes its time to follow, as a coil's plunger does. Anything briefer is lost. */
export class SlowSwitch {
  isOn = false;
  private isAsked = false;
  private asks = 0;

  constructor(
    private readonly chip: Chip,
    private readonly lagMs: { on: number; off: number },
  ) {}

  ask(isOn: boolean): void {
    if (isOn === this.isAsked) return;
    this.isAsked = isOn;
    const ask = ++this.asks;
    this.chip.after(isOn ? this.lagMs.on : this.lagMs.off, () => {
      if (ask === this.asks) this.isOn = isOn;
    });
  }
}
