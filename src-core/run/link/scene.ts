/** What a finder sees and hears of a real box, gathered from its reports. */
import { numberAt } from '../../base/bytes';
import type { Rgb } from '../../base/colors';
import { REPORTS } from '../../model/engine/protocol';
import { characterOf } from '../../model/text/letters';

/** Keys, lamps, screens and locks go by their numbers, which are their places in `namesFor`. */
export interface Scene {
  keys: boolean[];
  dials: number[];
  lamps: Rgb[];
  /** From the left edge on. */
  texts: (string | undefined)[];
  voice: number;
  toneHz: number;
  openLocks: boolean[];
  /** Of each lock, by its lid switch. */
  raisedLids: boolean[];
}

const bitsOf = (bytes: Uint8Array): boolean[] =>
  Array.from(
    { length: 8 * bytes.length },
    (_, bit) => ((numberAt(bytes, bit >> 3, 1) >> (bit % 8)) & 1) === 1,
  );

export class SceneReader {
  private keys: boolean[] = [];
  private readonly lamps: Rgb[] = [];
  private readonly texts: (string | undefined)[] = [];

  /** Returns the scene when this report is its last. */
  take(frame: Uint8Array): Scene | undefined {
    const [kind, first = 0] = frame;
    const rest = frame.subarray(2);
    if (kind === REPORTS.keys) this.keys = bitsOf(frame.subarray(1));
    if (kind === REPORTS.screen) {
      const [offset = 0, ...codes] = rest;
      const text = codes.map(characterOf).join('');
      this.texts[first] = codes.length > 0 ? (this.texts[first] ?? '').slice(0, offset) + text : undefined;
    }
    for (let at = 0; kind === REPORTS.lamps && at + 3 <= rest.length; at += 3) {
      this.lamps[first + at / 3] = [...rest.subarray(at, at + 3)].map((share) => share / 255) as Rgb;
    }
    if (kind !== REPORTS.scene) return undefined;
    const { keys, lamps, texts } = this;
    const [toneHz, lockBits] = [numberAt(rest, 0, 2), bitsOf(rest.subarray(2, 3))];
    const dials = Array.from({ length: (rest.length - 3) / 2 }, (_, dial) => numberAt(rest, 3 + 2 * dial, 2));
    return {
      keys,
      dials,
      lamps: [...lamps],
      texts: texts.map((text) => text?.trimEnd()),
      voice: first,
      toneHz,
      openLocks: lockBits.slice(0, 4),
      raisedLids: lockBits.slice(4),
    };
  }
}
