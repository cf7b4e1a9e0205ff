import { SEGMENT_FONT } from './segment-font';

/** The segments of the first so many digits of a text. A full stop or a colon shares the digit before it. */
export function digitsOf(text: string, width: number): number[] {
  const digits = text.padEnd(2 * width).match(/[^.:][.:]?|[.:]/g) ?? [];
  return digits
    .slice(0, width)
    .map((digit) => [...digit].reduce((bits, sign) => bits | (SEGMENT_FONT.get(sign)?.[0] ?? 0), 0));
}
