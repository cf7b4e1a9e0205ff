/** What each type of part needs cut in the lid, for the sizes on the shopping list. All is in millimetres. */
import type { Design } from '../../../design/schema/design';
import { buzzPieceOf } from '../../puzzles/buzz-wire/course';
import type { Part } from '../list';

export interface Opening {
  /** What the part covers, which no other may overlap. */
  width: number;
  height: number;
  /** From the part's centre. */
  holes: { x: number; y: number; diameter: number }[];
  /** A flat part shows through a window of its own size, or sits on the lid over a hole for its leads. */
  outline?: 'window' | 'onTop';
}

const round = (diameter: number, covers: number): Opening => ({
  width: covers,
  height: covers,
  holes: [{ x: 0, y: 0, diameter }],
});

const windowOf = (width: number, height: number): Opening => ({
  width,
  height,
  holes: [],
  outline: 'window',
});

const onTop = (width: number, height: number, leadsDiameter: number, leadsY = 0): Opening => ({
  width,
  height,
  holes: [{ x: 0, y: leadsY, diameter: leadsDiameter }],
  outline: 'onTop',
});

const lcdWindow = ({ size }: { size: string }): Opening =>
  size === '16x2' ? windowOf(72, 25) : windowOf(98, 40);

/** A strip of 60 pixels to the metre, cut into rows that fit a lid. */
const PIXEL_PITCH = 17;
const PIXELS_IN_ROW = 10;

/** Each end of the wire with its post beside it, and the loop's lead in the middle. */
const BUZZ_COURSE: Opening = {
  width: 170,
  height: 12,
  holes: [-80, -68, 0, 68, 80].map((x) => ({ x, y: 0, diameter: 4 })),
};

const sockets = (): Opening => ({
  width: 14,
  height: 44,
  holes: [-15, 15].map((y) => ({ x: 0, y, diameter: 8 })),
});

const grille = (): Opening => ({
  width: 18,
  height: 18,
  holes: [-5, 0, 5].flatMap((x) => [-5, 0, 5].map((y) => ({ x, y, diameter: 2 }))),
});

const led = (): Opening => round(5, 8);
const staysInside = (): undefined => undefined;

type Describe<Described> = (part: Described) => Opening | undefined;

const OPENINGS: { [P in Part as P['type']]: Describe<P> } = {
  button: () => round(16, 18),
  switch: () => round(6, 14),
  reed: staysInside,
  wire: sockets,
  jumper: sockets,
  resistorLead: sockets,
  // Its ribbon leaves at the bottom edge.
  keypad: ({ rowPins, columnPins }) => {
    const height = 19 * rowPins.length + 1;
    return onTop(columnPins.length > 1 ? 70 : 24, height, 20, height / 2 - 10);
  },
  piezo: staysInside,
  potentiometer: () => round(7, 24),
  encoder: () => round(7, 30),
  sensor: () => round(5, 10),
  led,
  rgbLed: led,
  bicolorLed: led,
  pixels: ({ count }) =>
    onTop(PIXEL_PITCH * Math.min(count, PIXELS_IN_ROW), 10 * Math.ceil(count / PIXELS_IN_ROW), 5),
  relay: staysInside,
  speaker: grille,
  buzzer: () => round(3, 12),
  hummer: grille,
  lcd: lcdWindow,
  parallelLcd: lcdWindow,
  oled: ({ chip }) => (chip === 'ssd1306' ? windowOf(25, 14) : windowOf(32, 17)),
  tm1637: () => windowOf(31, 15),
  tm1638: () => onTop(76, 50, 8),
  max7219: ({ modules }) => windowOf(32 * modules, 32),
  servo: staysInside,
  solenoid: staysInside,
  magnet: staysInside,
  gps: staysInside,
  battery: staysInside,
  // For its button.
  powerLatch: () => round(16, 18),
  ring: staysInside,
};

export function openingOf(design: Design, name: string, part: Part): Opening | undefined {
  const piece = buzzPieceOf(design, name);
  if (piece) return piece === 'bent wire' ? BUZZ_COURSE : undefined;
  return (OPENINGS[part.type] as Describe<Part>)(part);
}
