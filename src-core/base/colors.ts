export const NAMED_COLORS: Record<string, string> = {
  red: '#ff0000',
  orange: '#ff6400',
  yellow: '#ffff00',
  green: '#00ff00',
  cyan: '#00ffff',
  blue: '#0000ff',
  purple: '#9600ff',
  pink: '#ff50a0',
  white: '#ffffff',
  grey: '#808080',
  brown: '#8b4513',
  black: '#000000',
};

/** A colour of the design as 0xRRGGBB. */
export const colorNumber = (color: string): number => parseInt((NAMED_COLORS[color] ?? color).slice(1), 16);

/** Red, green and blue, each from 0 to 1. */
export type Rgb = [number, number, number];

export function rgbOf(color: string): Rgb {
  const number = colorNumber(color);
  return [(number >> 16) / 255, ((number >> 8) & 0xff) / 255, (number & 0xff) / 255];
}
