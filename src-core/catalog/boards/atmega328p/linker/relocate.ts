/** Puts addresses into AVR instructions and data. The type numbers are those of binutils' `elf/avr.h`. */

export const R_AVR_13_PCREL = 3;
export const R_AVR_16 = 4;
export const R_AVR_CALL = 18;

/** Returns the patched 16-bit word. `address` is the target and `here` the word's own, both in bytes. */
type Patch = (word: number, address: number, here: number) => number;

function branch(bits: number, shift: number): Patch {
  return (word, address, here) => {
    const distance = (address - here - 2) >> 1;
    if (distance < -(1 << (bits - 1)) || distance >= 1 << (bits - 1))
      throw new RangeError('A branch is too far.');
    const mask = ((1 << bits) - 1) << shift;
    return (word & ~mask) | ((distance << shift) & mask);
  };
}

/** The constant of LDI, SUBI and their kin lies in two nibbles. */
function immediate(byteOf: (address: number) => number): Patch {
  return (word, address) => (word & 0xf0f0) | (byteOf(address) & 0x0f) | ((byteOf(address) & 0xf0) << 4);
}

const PATCHES: Record<number, Patch> = {
  2: branch(7, 3), // 7_PCREL
  [R_AVR_13_PCREL]: branch(12, 0),
  [R_AVR_16]: (_word, address) => address,
  5: (_word, address) => address >> 1, // 16_PM
  6: immediate((address) => address), // LO8_LDI
  7: immediate((address) => address >> 8), // HI8_LDI
  9: immediate((address) => -address), // LO8_LDI_NEG
  10: immediate((address) => -address >> 8), // HI8_LDI_NEG
  12: immediate((address) => address >> 1), // LO8_LDI_PM
  13: immediate((address) => address >> 9), // HI8_LDI_PM
  15: immediate((address) => -address >> 1), // LO8_LDI_PM_NEG
  16: immediate((address) => -address >> 9), // HI8_LDI_PM_NEG
  [R_AVR_CALL]: (_word, address) => address >> 1,
  24: immediate((address) => address >> 1), // LO8_LDI_GS
  25: immediate((address) => address >> 9), // HI8_LDI_GS
};

export const canRelocate = (type: number): boolean => type in PATCHES;

export function relocate(image: DataView, type: number, here: number, address: number): void {
  const patch = PATCHES[type];
  if (!patch) throw new TypeError(`The linker does not know relocation type ${type}.`);
  // In 32 KB of flash, the whole target of a CALL or JMP fits its second word.
  const at = type === R_AVR_CALL ? here + 2 : here;
  image.setUint16(at, patch(image.getUint16(at, true), address, here) & 0xffff, true);
}
