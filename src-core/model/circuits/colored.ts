/** "blue LED". A colour that was given as a number has no word. */
export const colored = (color: string, thing: string): string =>
  color.startsWith('#') ? thing : `${color} ${thing}`;

/** "LED, 5 mm, blue". */
export const inColor = (item: string, color: string): string =>
  color.startsWith('#') ? item : `${item}, ${color}`;
