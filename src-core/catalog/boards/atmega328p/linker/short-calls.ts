/** A CALL or JMP takes four bytes, and one whose target is near can be an RCALL or RJMP of two. */
import type { Relocation, Section } from '../../../../model/engine/object-file';
import { R_AVR_13_PCREL, R_AVR_CALL } from './relocate';

export const REACH_BYTES = 4096;
const SAVED_BYTES = 2;
/** From the instruction to its target, which comes nearer by the saved bytes if it lies ahead. */
const [FARTHEST_BACK, FARTHEST_AHEAD] = [2 - REACH_BYTES, REACH_BYTES + SAVED_BYTES];
const [RJMP, RCALL] = [0xc0, 0xd0];
/** In the first byte, this tells a CALL from a JMP. */
const CALL_BIT = 0x02;

/** With all of its calls short, as nearly all end up. */
export const shortestSizeOf = ({ size, relocations }: Section): number =>
  size - SAVED_BYTES * relocations.filter(([, type]) => type === R_AVR_CALL).length;

/** A section with some of its calls shortened. Offsets that it is given are those of the compiler. */
export class ShortenedSection {
  /** Offsets of the shortened calls. */
  private readonly short: number[] = [];
  private long: Relocation[];

  constructor(readonly section: Section) {
    // Each vector has its fixed place.
    const canShrink = section.name !== '.vectors';
    this.long = section.relocations.filter(([, type]) => canShrink && type === R_AVR_CALL);
  }

  get size(): number {
    return this.section.size - SAVED_BYTES * this.short.length;
  }

  /** Where something has moved to. */
  moved(offset: number): number {
    return this.short.reduce((at, call) => (call < offset ? at - SAVED_BYTES : at), offset);
  }

  /** The calls that are still long, but could be short. */
  nearCalls(distanceOf: (call: Relocation) => number): Relocation[] {
    return this.long.filter((call) => {
      const distance = distanceOf(call);
      return distance >= FARTHEST_BACK && distance <= FARTHEST_AHEAD;
    });
  }

  shorten(calls: Relocation[]): void {
    this.short.push(...calls.map(([offset]) => offset));
    this.long = this.long.filter((call) => !calls.includes(call));
  }

  get bytes(): Uint8Array {
    const bytes = this.section.bytes.slice();
    for (const call of this.short.toSorted((a, b) => b - a)) {
      bytes.set([0, (bytes[call] ?? 0) & CALL_BIT ? RCALL : RJMP], call);
      bytes.copyWithin(call + 2, call + 2 + SAVED_BYTES);
    }
    return bytes.subarray(0, this.size);
  }

  /** The type of a relocation, once its call may have been shortened. */
  typeOf([offset, type]: Relocation): number {
    return this.short.includes(offset) ? R_AVR_13_PCREL : type;
  }
}
