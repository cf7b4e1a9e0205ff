/** Gives a whole number from 0 up to, but not including, `sides`, which may be 65536 at most. */
export type Roll = (sides: number) => number;

/** As core/dice.cpp rolls them. */
export function diceFrom(state: number): Roll {
  return (sides) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits >>> 16) * sides) >>> 16;
  };
}
