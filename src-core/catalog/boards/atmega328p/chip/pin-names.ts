const numbered = (letter: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${letter}${index}`);

/** In Arduino's order, so that a pin's index is its number. */
export const PIN_NAMES = [...numbered('D', 14), ...numbered('A', 8)];

const NUMBERS = new Map(PIN_NAMES.map((name, number) => [name, number]));

export const pinNumber = (name: string): number => NUMBERS.get(name) ?? -1;
