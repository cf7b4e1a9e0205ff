/** `length` bytes that differ by page and by `seed`, and that only sleep when the chip runs them. */
export function idleProgram(length: number, seed = 1): Uint8Array {
  const bytes = Uint8Array.from({ length }, (_, at) => at * 7 + (at >> 7) + seed * 31);
  // The reset vector; ldi r16, 1; out SMCR, r16; sleep; rjmp back to sleep
  bytes.set([0x00, 0xc0, 0x01, 0xe0, 0x03, 0xbf, 0x88, 0x95, 0xfe, 0xcf]);
  return bytes;
}
