import type { Chip } from '../../../model/chip/chip';
import type { Pin } from '../../../model/chip/pin';
import { Contact } from '../../../model/signals/contact';
import { Dial } from '../../../model/signals/dial';
import type { PartModel } from '../../../model/simulation/part-model';

/** A brisk turn: three times round in a second. */
const EDGE_MS = 4;
const BOUNCE_MS = 1.5;

export interface EncoderBuild {
  positions: number;
  /** A KY-040 with 20 clicks has four, and one with 30 has two. */
  edgesPerClick: 2 | 4;
}

/** Two contacts to ground, which close and open by turns as the knob goes round. */
export function simulateEncoder(
  chip: Chip,
  pins: Pin[],
  { positions, edgesPerClick }: EncoderBuild,
): PartModel {
  const [a, b] = pins.map((pin) => new Contact(chip, (isClosed) => pin.hold(isClosed ? false : undefined)));
  let [position, edges, stillAt, restarts] = [0, 0, 0, 0];
  function standAt(phase: number, bounceMs: number): void {
    a?.set(phase === 1 || phase === 2, bounceMs);
    b?.set(phase >= 2, bounceMs);
  }
  function turnTo(wanted: number): number {
    const forward = (wanted - position + positions) % positions;
    const clicks = forward <= positions / 2 ? forward : forward - positions;
    const restartsBefore = restarts;
    position = wanted;
    stillAt = Math.max(stillAt, chip.ms);
    for (let step = 0; step < edgesPerClick * Math.abs(clicks); step++) {
      const phase = (edges += Math.sign(clicks)) & 3;
      chip.after(
        (stillAt += EDGE_MS) - chip.ms,
        () => restarts === restartsBefore && standAt(phase, BOUNCE_MS),
      );
    }
    return stillAt - chip.ms;
  }
  const dial = new Dial(0, positions - 1, turnTo);
  // The engine counts from wherever the knob stands as it starts. A turn that was under way ends at a click.
  function onRestart(): void {
    restarts++;
    dial.value = position = stillAt = 0;
    standAt(edges & 3, 0);
  }
  return { dials: [dial], onRestart };
}
