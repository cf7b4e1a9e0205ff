/** What each type of part needs cut in the lid, for the sizes on the shopping list. All is in millimetres. */
import type { Part } from '../parts/kinds';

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
  wire: sockets,
  jumper: sockets,
  led,
  rgbLed: led,
  bicolorLed: led,
  speaker: grille,
  buzzer: () => round(3, 12),
  hummer: grille,
  tm1638: () => ({ width: 76, height: 50, holes: [{ x: 0, y: 0, diameter: 8 }], outline: 'onTop' }),
  max7219: ({ modules }) => windowOf(32 * modules, 32),
  servo: staysInside,
  solenoid: staysInside,
  ring: staysInside,
};

export const openingOf = (part: Part): Opening | undefined => (OPENINGS[part.type] as Describe<Part>)(part);
