import { forEachBoard, ringOf } from '../design/ring';
import type { Design } from '../design/schema';
import { buildImage } from '../image/build-image';
import { compareDesigns } from '../link/compare';
import { ConnectedBox } from '../link/connected-box';
import { Bench, type BenchView } from '../simulator/bench';
import { Rig } from '../simulator/rig';
import type { Contact } from '../simulator/signals/contact';
import { benchKeysOf, type KeyPlace } from './bench-keys';
import { Probe } from './probe';
import { type Solution, solutionOn } from './solutions';

/** However quick a click, the contact stays put for as long as a finger's would: too long for a chord with the next. */
const SHORTEST_PRESS_MS = 70;

export interface Program {
  design: Design;
  flash: Uint8Array;
}

export interface Frame {
  /** One, unless the design is a ring of boards. */
  boards: BenchView[];
  isAsleep: boolean;
  /** Whether a stage waits for its wires to be put back. */
  isUnready: boolean;
  /** How often the box has been started, by an edit or by the owner. */
  starts: number;
  solution?: Solution;
}

/** The simulated box beside the editor, kept in step with the design as a real one would be. */
export class Preview {
  private rig = new Rig([]);
  /** On the first board. */
  private probe!: Probe;
  /** What the box holds, with its tweaks. */
  private held!: Design;
  private starts = 0;
  private isTuning = false;
  private readonly keyFreeAt = new Map<Contact, number>();
  /** Keys move in the order in which the owner moved them, even where one has to wait. */
  private lastMoveAt = 0;

  constructor(private wanted: Program) {
    this.upload();
  }

  get frame(): Frame {
    const { benches } = this.rig;
    const game = this.probe.read();
    return {
      boards: benches.map((bench) => bench.view()),
      isAsleep: benches.every(({ chip }) => chip.isPoweredDown),
      isUnready: game.phase === 'notReady',
      starts: this.starts,
      solution: solutionOn(benches, game),
    };
  }

  run(ms: number): void {
    this.rig.run(ms);
  }

  /** Values that can be tuned go over the link, and the game goes on. Anything else starts the new image. */
  follow(program: Program): void {
    this.wanted = program;
    const { kind } = compareDesigns(this.held, program.design);
    if (kind === 'needsUpload') this.upload();
    else if (kind === 'tunable') void this.tune();
  }

  /** A key that an edit has just taken away is ignored. */
  setKey({ board, name }: KeyPlace, state: boolean | 'flipped'): void {
    const bench = this.rig.benches[board];
    if (!bench || !benchKeysOf(bench.design).some((key) => key.name === name)) return;
    const key = bench.key(name);
    const at = Math.max(bench.ms, this.lastMoveAt, this.keyFreeAt.get(key) ?? 0);
    this.lastMoveAt = at;
    this.keyFreeAt.set(key, at + SHORTEST_PRESS_MS);
    bench.chip.after(at - bench.ms, () => key.set(state === 'flipped' ? !key.isClosed : state));
  }

  /** Every board at once, by its power or its RESET button. EEPROM stays, and with it what was tuned. */
  restart(cause: 'power' | 'external'): void {
    if (this.isTuning) return this.upload();
    for (const { chip } of this.rig.benches) chip.reset(cause);
    this.starts++;
  }

  private upload(): void {
    const { design, flash } = this.wanted;
    const before = this.rig.benches;
    this.probe = new Probe(design);
    const benches = forEachBoard(design).map(
      (own, board) =>
        new Bench(own, {
          flash: ringOf(design) ? buildImage(own).bytes : flash,
          onStart: board === 0 ? this.probe.attach : undefined,
        }),
    );
    // Nobody touches the switches and wires during an upload.
    for (const { board, name, part, staysPut } of benchKeysOf(design)) {
      const old = before[board];
      if (staysPut && old && old.design.parts[part]?.type === design.parts[part]?.type)
        benches[board]?.key(name).set(old.key(name).isClosed);
    }
    this.rig = new Rig(benches);
    this.held = design;
    this.isTuning = false;
    this.keyFreeAt.clear();
    this.lastMoveAt = 0;
    this.starts++;
  }

  /** Hangs up afterwards, because a connected box never sleeps. A replaced rig stops, and this with it. */
  private async tune(): Promise<void> {
    if (this.isTuning) return;
    this.isTuning = true;
    const { rig } = this;
    try {
      const boxes = await Promise.all(rig.benches.map((bench) => ConnectedBox.connect(bench.plugIn())));
      for (;;) {
        const { design } = this.wanted;
        const comparison = compareDesigns(this.held, design);
        if (rig !== this.rig || comparison.kind !== 'tunable') break;
        await Promise.all(boxes.map((box) => box.tune(comparison.tweaks)));
        if (rig === this.rig) this.held = design;
      }
      await Promise.all(boxes.map((box) => box.close()));
      if (rig !== this.rig) return;
      this.isTuning = false;
      this.follow(this.wanted);
    } catch {
      // Most likely the box has no room for more tweaks. The new image has the values anyway.
      if (rig === this.rig) this.upload();
    }
  }
}
