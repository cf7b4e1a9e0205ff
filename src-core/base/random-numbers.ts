/** Gives a whole number from 0 up to, but not including, `limit`, which may be 65536 at most. */
export type RandomBelow = (limit: number) => number;

/** The same as core/random-numbers.cpp gives. */
export function randomNumbersFrom(state: number): RandomBelow {
  return (limit) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits >>> 16) * limit) >>> 16;
  };
}
