import { PIN_NAMES } from './atmega328p/chip/pin-names';

export interface Board {
  label: string;
  /** What its bootloader leaves for a program. */
  flashBytes: number;
  pins: readonly string[];
  /** Whether its own LED hangs straight on D13, where it drags a pull-up down. An Uno's has a buffer. */
  isLedPinLoaded: boolean;
}

export const ANALOG_ONLY_PINS = ['A6', 'A7'];
export const USB_PINS = ['D0', 'D1'];
export const ON_BOARD_LED_PIN = 'D13';

export const BOARDS = {
  uno: { label: 'Arduino Uno', flashBytes: 32_256, pins: PIN_NAMES.slice(0, 20), isLedPinLoaded: false },
  nano: { label: 'Arduino Nano', flashBytes: 30_720, pins: PIN_NAMES, isLedPinLoaded: true },
  proMini: { label: 'Arduino Pro Mini (5 V)', flashBytes: 30_720, pins: PIN_NAMES, isLedPinLoaded: true },
} satisfies Record<string, Board>;
