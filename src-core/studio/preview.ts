import type { Design } from '../design/schema';
import { compareDesigns } from '../link/compare';
import { ConnectedBox } from '../link/connected-box';
import { Bench, type BenchView } from '../simulator/bench';

/** However quick a click, the contact stays put for as long as a finger's would. */
const SHORTEST_PRESS_MS = 40;

export interface Program {
  design: Design;
  flash: Uint8Array;
}

export interface Frame {
  parts: BenchView;
  isAsleep: boolean;
  /** How often the box has been started, by an edit or by the owner. */
  starts: number;
}

/** The simulated box beside the editor, kept in step with the design as a real one would be. */
export class Preview {
  private bench!: Bench;
  /** What the box holds, with its tweaks. */
  private held!: Design;
  private starts = 0;
  private isTuning = false;
  private readonly keyFreeAt = new Map<string, number>();

  constructor(private wanted: Program) {
    this.upload();
  }

  get frame(): Frame {
    return { parts: this.bench.view(), isAsleep: this.bench.chip.isPoweredDown, starts: this.starts };
  }

  run(ms: number): void {
    this.bench.run(ms);
  }

  /** Values that can be tuned go over the link, and the game goes on. Anything else starts the new image. */
  follow(program: Program): void {
    this.wanted = program;
    const { kind } = compareDesigns(this.held, program.design);
    if (kind === 'needsUpload') this.upload();
    else if (kind === 'tunable') void this.tune();
  }

  setKey(name: string, isDown: boolean): void {
    const { bench } = this;
    const at = Math.max(bench.ms, this.keyFreeAt.get(name) ?? 0);
    this.keyFreeAt.set(name, at + SHORTEST_PRESS_MS);
    const key = bench.key(name);
    bench.chip.after(at - bench.ms, () => key.set(isDown));
  }

  /** EEPROM stays, and with it what was tuned. */
  cyclePower(): void {
    if (this.isTuning) return this.upload();
    this.bench.chip.reset('power');
    this.starts++;
  }

  private upload(): void {
    const { design, flash } = this.wanted;
    this.bench = new Bench(design, { flash });
    this.held = design;
    this.isTuning = false;
    this.keyFreeAt.clear();
    this.starts++;
  }

  /** Hangs up afterwards, because a connected box never sleeps. A replaced bench stops, and this with it. */
  private async tune(): Promise<void> {
    if (this.isTuning) return;
    this.isTuning = true;
    const { bench } = this;
    try {
      const box = await ConnectedBox.connect(bench.plugIn());
      for (;;) {
        const { design } = this.wanted;
        const comparison = compareDesigns(this.held, design);
        if (bench !== this.bench || comparison.kind !== 'tunable') break;
        await box.tune(comparison.tweaks);
        if (bench === this.bench) this.held = design;
      }
      await box.close();
      if (bench !== this.bench) return;
      this.isTuning = false;
      this.follow(this.wanted);
    } catch {
      // Most likely the box has no room for more tweaks. The new image has the values anyway.
      if (bench === this.bench) this.upload();
    }
  }
}
