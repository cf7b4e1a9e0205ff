import { ringOf } from '../../design/box/ring';
import type { Ring } from '../../model/kinds/part-abilities';
import type { Pin } from '../../model/simulation/pin';
import type { Bench } from './bench';

/** The boards take turns, and their leads catch up in between. A pulse between boards lasts 30 ms. */
const TURN_MS = 1;

/** Every board of a design, wired together. Most designs have one. */
export class Rig {
  /** The first board keeps the time: whatever runs it runs the others too. */
  constructor(readonly benches: Bench[]) {
    const [first, ...others] = benches;
    const ring = first && ringOf(first.design);
    if (!ring) return;
    const takeTurns = (): void => {
      first.chip.after(TURN_MS, takeTurns);
      for (const bench of others) bench.run(first.ms - bench.ms);
      this.conduct(ring);
    };
    first.chip.after(TURN_MS, takeTurns);
  }

  run(ms: number): void {
    this.benches[0]?.run(ms);
  }

  private conduct(ring: Ring): void {
    const { benches } = this;
    const pinOf = (board: number, name: string): Pin =>
      (benches.at(board % benches.length) as Bench).chip.pin(name);
    const join = (from: Pin, to: Pin): void => to.hold(from.output === 'low' ? false : undefined);
    const shared = benches.map((_, board) => pinOf(board, ring.solvedPin));
    const isHeldBeside = (own: Pin): boolean => shared.some((pin) => pin !== own && pin.output === 'low');

    benches.forEach((_, board) => {
      join(pinOf(board, ring.toNextPin), pinOf(board + 1, ring.fromPreviousPin));
      join(pinOf(board, ring.toPreviousPin), pinOf(board - 1, ring.fromNextPin));
    });
    for (const pin of shared) pin.hold(isHeldBeside(pin) ? false : undefined);
  }
}
