import type { Board } from '../../../model/board/board';
import { atmega328pAt16Mhz, pinsOfChip, spellPin } from '../atmega328p/atmega328p';
import { OLD_BOOTLOADER, OPTIBOOT, uploadThrough } from '../atmega328p/upload';

export const nano: Board = {
  label: 'Arduino Nano',
  shortLabel: 'Nano',
  processor: atmega328pAt16Mhz,
  volts: 5,
  flashBytes: 30_720,
  ...pinsOfChip('small'),
  led: { pin: 'D13', ma: 3, hasBuffer: false },
  headers: {
    left: 'D13 3V3 REF A0 A1 A2 A3 A4 A5 A6 A7 5V RST GND VIN',
    right: 'D12 D11 D10 D9 D8 D7 D6 D5 D4 D3 D2 GND RST D0 D1',
    isNarrow: true,
  },
  current: { runningMa: 21, poweredDownMa: 7.5 },
  regulator: { inputPin: 'VIN', outputPin: '5V', mostVolts: 13.5, dropVolts: 1.2, mostMw: 700, mostMa: 800 },
  buy: {
    board: 'Arduino Nano, the classic one with an ATmega328P. Not a Nano Every, 33, ESP32 or R4',
    cable: 'USB data cable that fits the board',
  },
  upload: uploadThrough(
    { kind: OPTIBOOT, note: 'new bootloader' },
    { kind: OLD_BOOTLOADER, note: 'old bootloader' },
  ),
  arduino: {
    menuName: 'Arduino Nano',
    mcu: 'atmega328p',
    variant: 'eightanaloginputs',
    macro: 'ARDUINO_AVR_NANO',
    spellPin,
  },
};
