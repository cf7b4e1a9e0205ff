import { OwnerError } from '../../src-core/base/owner-error';
import { ringOf } from '../../src-core/design/box/ring';
import type { Design } from '../../src-core/design/schema/design';
import { compareDesigns } from '../../src-core/run/link/compare';

/** A port says nothing of which board is on it, so the board is asked. Returns what an upload vets the box by. */
export function refuseDoneBoard(
  design: Design,
  { number, done }: { number: number; done: readonly number[] },
): (onBox: Design) => void {
  return (onBox) => {
    const own = ringOf(onBox)?.number;
    if (own === undefined || own === number || !done.includes(own)) return;
    // One with an earlier design only happens to have had that number.
    if (compareDesigns(onBox, design).kind !== 'same') return;
    throw new OwnerError(`That is still board ${own}.`, `Unplug it, and plug in board ${number}.`);
  };
}
