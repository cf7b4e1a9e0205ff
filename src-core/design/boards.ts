export interface Board {
  label: string;
  /** What its bootloader leaves for a program. */
  flashBytes: number;
  pins: readonly string[];
}

const numbered = (letter: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${letter}${index}`);

/** In Arduino's order, so that a pin's index is its number. */
export const PIN_NAMES = [...numbered('D', 14), ...numbered('A', 8)];
export const ANALOG_ONLY_PINS = ['A6', 'A7'];
export const USB_PINS = ['D0', 'D1'];
export const ON_BOARD_LED_PIN = 'D13';

export const BOARDS = {
  uno: { label: 'Arduino Uno', flashBytes: 32_256, pins: PIN_NAMES.slice(0, 20) },
  nano: { label: 'Arduino Nano', flashBytes: 30_720, pins: PIN_NAMES },
  proMini: { label: 'Arduino Pro Mini (5 V)', flashBytes: 30_720, pins: PIN_NAMES },
} satisfies Record<string, Board>;

export const pinNumber = (name: string): number => PIN_NAMES.indexOf(name);
