import { BOARD_5V, type Circuit, GROUND, one } from '../../../model/circuits/circuit';
import { inLine, resistor, SMALL_DIODE, SMALL_TRANSISTOR } from '../../../model/circuits/components';
import { fullMa } from '../shared/pin-loads';
import type { PartOf } from './table';

export const speaker = (part: PartOf<'speaker' | 'hummer'>): Circuit => ({
  what: 'speaker',
  body: { symbol: 'sounder' },
  legs: [
    { name: '+ leg', pin: part.pin, through: inLine(part.resistorOhms) },
    { name: '− leg', rail: GROUND },
  ],
  buy: [one('Small speaker, 8 Ω or more, or a passive piezo buzzer')],
  drawMa: fullMa(part),
});

export const BUZZER_MA = 30;

const bareBuzzer = (pin: string): Circuit => ({
  what: 'active buzzer',
  body: { symbol: 'sounder' },
  legs: [
    {
      name: '− leg',
      pin,
      through: [resistor(1000)],
      driver: SMALL_TRANSISTOR,
      branch: { component: SMALL_DIODE, rail: BOARD_5V },
    },
    { name: '+ leg', rail: BOARD_5V },
  ],
  buy: [one('Active buzzer, 5 V, 12 mm')],
  notes: ['An active buzzer draws more than a pin should give, so a transistor joins it to ground.'],
  drawMa: BUZZER_MA,
});

const buzzerModule = (pin: string): Circuit => ({
  what: 'buzzer module',
  legs: [
    { name: 'I/O', pin },
    { name: 'VCC', rail: BOARD_5V },
    { name: 'GND', rail: GROUND },
  ],
  buy: [one('Active buzzer module, 5 V, "low level trigger"')],
  drawMa: BUZZER_MA,
});

export const buzzer = ({ pin, wiredTo }: PartOf<'buzzer'>): Circuit =>
  wiredTo === 'ground' ? bareBuzzer(pin) : buzzerModule(pin);
