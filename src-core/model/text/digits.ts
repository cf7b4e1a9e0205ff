import { SEGMENT_FONT } from './segment-font';

/** What each digit shows. A full stop or a colon shares the digit before it. */
export const digitsIn = (text: string): string[] => text.match(/[^.:][.:]?|[.:]/g) ?? [];

/** The segments of the first so many digits of a text. */
export function digitsOf(text: string, width: number): number[] {
  return digitsIn(text.padEnd(2 * width))
    .slice(0, width)
    .map((digit) => [...digit].reduce((bits, sign) => bits | (SEGMENT_FONT.get(sign)?.[0] ?? 0), 0));
}
