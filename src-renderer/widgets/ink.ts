import { valueAt } from '../../src-core/base/path';

/** A design's colours are an LED's, at full strength. These are the same as a picture would paint them. */
const INKS: Record<string, string> = {
  red: '#f2524a',
  orange: '#ff9440',
  yellow: '#f7d038',
  green: '#45cf70',
  cyan: '#45d3de',
  blue: '#4d8dff',
  purple: '#b076f5',
  pink: '#ff80b8',
  white: '#f4f4f0',
  grey: '#9aa0a0',
  brown: '#a9713f',
  black: '#101314',
};

/** Red, as most LEDs are, where `color` is none. */
export function inkOf(color: unknown): string {
  if (typeof color === 'string' && /^#[0-9a-f]{6}$/.test(color)) return color;
  return (valueAt(INKS, [String(color)]) ?? INKS.red) as string;
}
