/** The current of every type of part, by what its model shows. A new type does not compile until it is here. */
import { currentInWords as inWords } from '../../../base/power-wording';
import { sum } from '../../../base/sum';
import { describeDuration } from '../../../base/wording';
import type { Chip } from '../../../model/simulation/chip';
import type { PartView } from '../../../model/simulation/part-model';
import type { Part } from '../list';
import { LEAD_PULL_UP_OHMS } from '../resistor-lead/resistor-lead';
import { hasRelay, type Switched } from '../shared/coil-switch';
import { fullMa, LED_VOLTS, pinMa, SPEAKER_OHMS } from '../shared/pin-loads';
import { SENSOR_MODULE_MA } from './dials';
import { DARK_PIXEL_MA, PIXEL_MA } from './lamps';
import { MAGNET_MA, solenoidMa } from './locks';
import { GPS_MA } from './modules';
import { RELAY_MA } from './relays';
import { LCD_MA, MATRIX_SQUARE_MA, OLED_MA, PARALLEL_LCD_MA, TM1637_MA, TM1638_MA } from './screens';
import { BUZZER_MA } from './sounders';
import type { PartOf } from './table';

export interface Draw {
  ma(view: PartView, chip: Chip): number;
  /** On top of that, for each opening of a lock, however long the finder plays. */
  opening?: {
    ma: number;
    /** For how long it takes that, in each of its moves. */
    ms: number;
    moves: number;
  };
  assumption?: string;
}

/** 5 V across the chip's pull-up of about 35 kΩ, and across 10 kΩ. */
const PULL_UP_MA = 5 / 35;
const TEN_K_MA = 0.5;

/** What a module takes while it shows or does nothing, with any power LED that it has. */
const IDLE_MA = { tm1638: 5, tm1637: 1, lcd: 5, oled: 0.05, matrixSquare: 0.15, relay: 3, servo: 10 };
const SCANNING_SQUARE_MA = 8;
const SERVO_TURNING_MA = 250;
/** As `parts/solenoid.cpp` has it: a coil that may stay on lets go by itself after this long. */
const LONGEST_HOLD_MS = 120_000;
export const LATCH_MA = { on: 0.2, off: 0.001 };

const bitsIn = (byte: number): number => (byte === 0 ? 0 : (byte & 1) + bitsIn(byte >> 1));
const levelOf = ({ lamps }: PartView): number => sum(lamps.map(({ level }) => level));
const colorsOf = ({ lamps }: PartView): number => sum(lamps.flatMap(({ color = [] }) => color));
/** Each lit dot or segment counts by its brightness. */
const dotsOf = ({ screen }: PartView): number =>
  screen ? screen.level * sum(screen.columns.map(bitsIn)) : 0;

const pulledUpMa = (chip: Chip, name: string): number => {
  const pin = chip.pin(name);
  return pin.output === 'pullUp' && !pin.isHigh ? PULL_UP_MA : 0;
};

const nothing = (): Draw => ({ ma: () => 0 });
const steady = (what: string, ma: number): Draw => ({
  ma: () => ma,
  assumption: `${what} takes ${inWords(ma)} all the time, also while the box sleeps.`,
});

const contact = ({ pin, wiredTo }: PartOf<'button' | 'switch' | 'reed' | 'wire'>): Draw =>
  wiredTo === 'ground'
    ? {
        ma: (_, chip) => pulledUpMa(chip, pin),
        assumption: `A closed key or a whole wire takes ${inWords(PULL_UP_MA)} through its pin’s pull-up.`,
      }
    : {
        ma: ({ keys: [isClosed] }) => (isClosed ? TEN_K_MA : 0),
        assumption: `A closed key or a whole wire to the supply takes ${inWords(TEN_K_MA)} through its pull-down.`,
      };

function resistorLead({ ohms }: PartOf<'resistorLead'>): Draw {
  const ma = 5000 / (ohms + LEAD_PULL_UP_OHMS);
  return {
    ma: ({ keys: [isIn] }) => (isIn ? ma : 0),
    assumption: `A lead of ${ohms} Ω takes ${inWords(ma)} while it is plugged in, also while the box sleeps.`,
  };
}

const led = (part: PartOf<'led' | 'rgbLed' | 'bicolorLed'>): Draw => ({
  ma: (view) => pinMa(part) * (part.type === 'led' ? levelOf(view) : colorsOf(view)),
  assumption: `An LED of ${LED_VOLTS} V behind ${part.resistorOhms} Ω takes ${inWords(pinMa(part))}${part.type === 'led' ? '' : ' for each colour'}, and less when dimmed.`,
});

const sounder = (part: PartOf<'speaker' | 'hummer'>): Draw => ({
  ma: ({ toneHz }) => (toneHz > 0 ? fullMa(part) : 0),
  assumption: `A speaker of ${SPEAKER_OHMS} Ω behind ${part.resistorOhms} Ω takes ${inWords(fullMa(part))} while it sounds.`,
});

const module = (what: string, idleMa: number, litMa: number, shareOf: (view: PartView) => number): Draw => ({
  ma: (view) => idleMa + litMa * shareOf(view),
  assumption: `${what} takes ${inWords(idleMa)} when dark, and ${inWords(litMa)} more when fully lit.`,
});

function withRelay(part: Switched, coil: Draw): Draw {
  if (!hasRelay(part)) return coil;
  return {
    ma: (view, chip) => coil.ma(view, chip) + IDLE_MA.relay,
    // A magnet saves more while it is open than its relay takes.
    opening: coil.opening && { ...coil.opening, ma: coil.opening.ma + RELAY_MA },
    assumption: `${coil.assumption} Its relay module takes ${inWords(IDLE_MA.relay)}, and ${inWords(RELAY_MA)} more to open it.`,
  };
}

const DRAWS: { [P in Part as P['type']]: (part: P) => Draw } = {
  button: contact,
  switch: contact,
  reed: contact,
  wire: contact,
  // These conduct only for the microseconds in which they are asked, or between two clicks.
  jumper: nothing,
  resistorLead,
  keypad: nothing,
  encoder: nothing,
  piezo: nothing,
  potentiometer: () => steady('A knob', TEN_K_MA),
  sensor: ({ senses }) =>
    senses === 'other'
      ? steady('A sensor module', SENSOR_MODULE_MA)
      : steady('A sensor with its resistor', TEN_K_MA / 2),
  led,
  rgbLed: led,
  bicolorLed: led,
  pixels: ({ count }) => ({
    ma: (view) => count * DARK_PIXEL_MA + (PIXEL_MA / 3) * colorsOf(view),
    assumption: `A pixel takes ${inWords(DARK_PIXEL_MA)} when dark, and ${inWords(PIXEL_MA)} more at full white.`,
  }),
  relay: () => ({
    ma: (view) => IDLE_MA.relay + RELAY_MA * levelOf(view),
    assumption: `A relay module takes ${inWords(IDLE_MA.relay)}, and ${inWords(RELAY_MA)} more while it is on. What it switches is not counted.`,
  }),
  speaker: sounder,
  hummer: sounder,
  buzzer: () => ({
    ma: (view) => BUZZER_MA * levelOf(view),
    assumption: `A buzzer takes ${inWords(BUZZER_MA)} while it sounds.`,
  }),
  lcd: ({ size }) => module('An LCD', IDLE_MA.lcd, LCD_MA[size], ({ screen }) => screen?.level ?? 0),
  parallelLcd: () => steady('An LCD on six pins, with its backlight,', PARALLEL_LCD_MA),
  oled: () => module('An OLED', IDLE_MA.oled, OLED_MA, (view) => dotsOf(view) / (128 * 64)),
  tm1637: () => module('A four-digit display', IDLE_MA.tm1637, TM1637_MA, (view) => dotsOf(view) / 32),
  tm1638: () =>
    module('An LED&KEY module', IDLE_MA.tm1638, TM1638_MA, (view) => (dotsOf(view) + levelOf(view)) / 72),
  max7219: ({ modules }) => ({
    ma(view) {
      const dots = dotsOf(view);
      return (
        modules * (dots > 0 ? SCANNING_SQUARE_MA : IDLE_MA.matrixSquare) + (MATRIX_SQUARE_MA * dots) / 64
      );
    },
    assumption: `A square of a matrix takes ${inWords(IDLE_MA.matrixSquare)} when dark, and otherwise ${inWords(SCANNING_SQUARE_MA)} and up to ${inWords(MATRIX_SQUARE_MA / 64)} for each lit dot.`,
  }),
  servo: ({ lidPin, travelMs }) => ({
    ma: (_, chip) => IDLE_MA.servo + (lidPin ? pulledUpMa(chip, lidPin) : 0),
    opening: { ma: SERVO_TURNING_MA, ms: travelMs, moves: 2 },
    assumption: `A servo takes ${inWords(IDLE_MA.servo)} all the time, and ${inWords(SERVO_TURNING_MA)} more while it is driven.`,
  }),
  solenoid(part) {
    const limits = [part.openMs, part.maxOnMs].filter((limit) => typeof limit === 'number');
    const ms = Math.min(LONGEST_HOLD_MS, ...limits);
    return withRelay(part, {
      ma: () => 0,
      opening: { ma: solenoidMa(part), ms, moves: 1 },
      assumption: `A solenoid takes ${inWords(solenoidMa(part))} while it pulls, for ${part.openMs === 'untilPress' ? 'up to ' : ''}${describeDuration(ms)}.`,
    });
  },
  magnet: (part) =>
    withRelay(part, {
      ma: ({ lock }) => (lock?.isDriven ? MAGNET_MA : 0),
      assumption: `A magnet lock takes ${inWords(MAGNET_MA)} for as long as it is locked.`,
    }),
  gps: () => steady('A GPS module', GPS_MA),
  battery: () => steady('The battery meter', 12 / 300),
  powerLatch: () => ({
    ma: () => LATCH_MA.on,
    assumption: `The power latch takes ${inWords(LATCH_MA.on)}, and ${inWords(LATCH_MA.off)} once it has switched all else off.`,
  }),
  ring: ({ solvedPin }) => ({ ma: (_, chip) => pulledUpMa(chip, solvedPin) }),
};

export const drawOf = (part: Part): Draw => (DRAWS[part.type] as (part: Part) => Draw)(part);
